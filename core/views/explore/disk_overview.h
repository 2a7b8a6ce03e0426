#pragma once

#include "core/views/explore/disks.h"

namespace unknot {

/// The answer to "how are my disks?". It points into its survey.
struct DiskOverview {
    std::vector<const DiskRow*> measured;      // The fullest first.
    int unmeasured = 0;                        // Of those in use.
    std::vector<const DiskRow*> withOneCopy;   // On one node's own disk, and their workload has no other replica.
    std::vector<const DiskRow*> withoutBackup; // Of those in use.
    std::vector<const DiskRow*> unused;

    /// Apart from `measured`, each list has the largest first.
    static DiskOverview of(const Snapshot& snapshot, const DiskSurvey& survey);
};

} // namespace unknot
