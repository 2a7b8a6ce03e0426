#pragma once

#include "core/fixes/plans/step.h"
#include "core/fixes/plans/touched_workload.h"

namespace unknot {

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
