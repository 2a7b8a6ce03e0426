#pragma once

#include "core/plans/step.h"
#include "core/plans/touched_workload.h"

namespace unknot {

/// What the guard foresees of some steps.
struct Removals {
    std::vector<std::shared_ptr<const Pod>> pods;
    QStringList releasedVolumes; // Their claims go.
};

/// The workloads whose pods the steps remove or may unblock, each once. Only a step that is known to leave all pods
/// as they are touches none.
std::vector<TouchedWorkload> workloadsTouchedBy(const Evidence& evidence, const std::vector<Step>& steps,
                                                const Removals& removals, const std::set<ObjectId>& ownClaims,
                                                Doubts& doubts);

} // namespace unknot
