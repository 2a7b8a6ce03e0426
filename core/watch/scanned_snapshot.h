#pragma once

#include "core/views/findings/tally.h"

#include <stop_token>

namespace unknot {

struct ScannedSnapshot {
    std::shared_ptr<const Snapshot> snapshot;
    Scan scan;
    std::vector<TopicPtr> causes;
    Tally tally;
    /// Every kind had been read when the snapshot was taken.
    bool isComplete = false;

    /// Throws Cancelled too.
    static std::unique_ptr<ScannedSnapshot> of(const std::shared_ptr<const Snapshot>& snapshot,
                                               const ScanRequest& request, bool isComplete,
                                               const std::stop_token& stop);
};

} // namespace unknot
