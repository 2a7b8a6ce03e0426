#pragma once

#include "core/claims/unbind_proof.h"
#include "core/plans/plan.h"

namespace unknot::unbind {

struct RetainVolume {
    Step step;
};
struct DeleteClaim {
    Step step;
    ClaimRecord claim;
};
struct FreeVolume {
    Step step;
    ClaimRecord claim;
};
struct DeletePod {
    Step step;
};

struct Work {
    std::vector<std::variant<RetainVolume, DeleteClaim, FreeVolume, DeletePod>> actions;
    QString podUid;
    QString group;                   // As written in marks.
    std::vector<ClaimRecord> claims; // Those of this run and of an interrupted one.
    QStringList exemptClaims;
    QStringList freedVolumes;
};

Text runUnbind(Run& run, const Plan& plan, const Work& work);

} // namespace unknot::unbind
