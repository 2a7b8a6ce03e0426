#pragma once

#include "core/rules/ownership/shared_dependents.h"
#include "core/views/findings/scan.h"

namespace unknot {

/// What the detectors of one scan share.
struct Survey {
    const Snapshot& snapshot;
    const Evidence& claimEvidence;
    const ScanRequest& request;
    Unreported& unreported;
    OwnershipGraph graph{snapshot};
    std::vector<SharedDependent> sharedDependents = findSharedDependents(graph);
};

/// One cause. Without findings it is an overview: nothing is wrong, but it is worth a look.
struct Detected {
    Topic topic;
    std::vector<Finding> findings;
    std::vector<ObjectId> subjects; // What every remedy is asked about, besides the findings' objects.
    bool hasAllOffers = false;      // Then none is asked.
};

namespace detect {
#define DETECTOR(name) std::vector<Detected> name(const Survey& survey);
#include "core/views/findings/detectors.inc"
#undef DETECTOR
} // namespace detect

} // namespace unknot
