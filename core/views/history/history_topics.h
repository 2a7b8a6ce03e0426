#pragma once

#include "core/views/history/history.h"

namespace unknot {

/// What no scan shows, and must not look like a recovery.
struct HistoryTopics {
    std::vector<TopicPtr> losses; // That nobody has acknowledged, the newest first. Each has its change's id as key.
    std::vector<TopicPtr> recoveries; // Incidents without a finding that are not over.

    static HistoryTopics of(const History& history, const ScanRequest& request);
    /// An erased disk and the empty start that follows are two entries about one claim.
    [[nodiscard]] int claimsWithLosses() const;
};

bool isALoss(const Topic& topic);

} // namespace unknot
