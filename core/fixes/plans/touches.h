#pragma once

#include "core/fixes/plans/step.h"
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

/// What the guard foresees of some steps.
struct Removals {
    std::vector<std::shared_ptr<const Pod>> pods;
    QStringList releasedVolumes; // Their claims go.
};

/// The workloads whose pods some steps remove or may unblock, each once. Only a step that is known to leave all pods
/// as they are touches none.
struct Touches {
    std::vector<TouchedWorkload> workloads;
    Doubts ofWorkloads;               // Also of those in which no claim was found, which are not listed.
    Doubts ofSearch;                  // Each of these could hide a further workload.
    bool hasSeenAllNamespaces = true; // The user of one namespace may not list the pods of others.

    static Touches of(const Evidence& evidence, const std::vector<Step>& steps, const Removals& removals,
                      const std::set<ObjectId>& ownClaims);
};

} // namespace unknot
