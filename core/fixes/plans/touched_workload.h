#pragma once

#include "core/model/evidence.h"
#include "core/rules/scheduling/doubts.h"

namespace unknot {

/// A workload that a plan may set in motion, with all claims that it could then delete.
struct TouchedWorkload {
    ObjectId id;
    /// Those that it mounts or owns, but for ephemeral ones. Under an operator, those of all its workloads.
    std::vector<const Claim*> claims;
    std::vector<ObjectId> missingClaims; // A StatefulSet of it is waiting to make them.
    /// Why it is not at rest. At rest, it is known to wait for nothing that would delete a claim.
    std::optional<Text> unrest;
    Doubts doubts;

    /// `member` is a pod, or anything else in a namespace. `ownClaims` are those that the plan deals with itself.
    static TouchedWorkload around(const Evidence& evidence, const Object& member, const std::set<ObjectId>& ownClaims);
};

/// The volume that holds the claim's data: bound to it, or reserved for its successor. Null if there is none.
const Volume* volumeBehind(const Evidence& evidence, const Claim& claim, Doubts& doubts);

} // namespace unknot
