#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/unbind/new_member.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot::unbind {

struct RetainVolume {
    Step step;
};
struct DeleteClaim {
    Step step;
    ClaimRecord claim;
};
/// One that has no volume, of a member that goes as a whole.
struct DeleteEmptyClaim {
    Step step;
};

struct FreeVolume {
    Step step;
    ClaimRecord claim;
};
struct DeletePod {
    Step step;
};

struct DeleteJob {
    Step step;
};

struct Work {
    std::vector<std::variant<RetainVolume, DeleteEmptyClaim, DeleteClaim, FreeVolume, DeletePod, DeleteJob>> actions;
    QString podUid;
    QString group;                   // As written in marks.
    std::vector<ClaimRecord> claims; // Those of this run and of an interrupted one.
    QStringList exemptClaims;
    QStringList freedVolumes;
    QStringList lostClaims;             // Those that this run deletes.
    std::optional<NewMember> newMember; // If a whole one takes the pod's place.
};

/// Says on the new claim that its member started empty, which the next unbind of the group has to know.
Step stepToMarkAsNew(const ObjectId& claim, const QString& oldVolume);

Text runUnbind(Run& run, const Plan& plan, const Work& work);

} // namespace unknot::unbind
