#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot::reattach {

/// The plan's steps, by what the runner has to do around them.
struct Work {
    std::vector<ClaimRecord> claims; // With the UID that a Terminating claim has, or that a living one keeps.
    std::vector<Step> keeps;
    std::vector<Step> links; // Of claimRef, one for each volume that still needs it.
    std::vector<Step> evictions;
    std::vector<Step> creations;
    bool replacesClaims = false;
    QString deadNode; // Of a holder. The volumes are then only reserved, for when a fence frees the pod.
    int restarts = 0; // Of pods that run.
};

Text runReattach(Run& run, const Plan& plan, const Work& work);

} // namespace unknot::reattach
