#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot::restore {

/// Undoes an unbind: gives a pod's claims their retained volumes back, all in one plan.
PlanResult planRestore(const Evidence& evidence, const PlanRequest& request);

/// All hold if the pod may go back to these volumes, by the name of the claim that each is for.
std::vector<Link> proveReturn(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes,
                              const RuleOptions& options);

/// Reserves an old volume, or retains a newer one.
struct PrepareVolume {
    Step step;
};
struct DeleteClaim {
    Step step;
};
struct RestartPod {
    Step step;
};

struct Work {
    std::vector<std::variant<PrepareVolume, DeleteClaim, RestartPod>> actions;
    QMap<QString, QString> volumes;    // The old volume of each claim.
    std::vector<ClaimRecord> replaced; // The claims that are bound to other volumes now.
};

Text runRestore(Run& run, const Plan& plan, const Work& work);

} // namespace unknot::restore
