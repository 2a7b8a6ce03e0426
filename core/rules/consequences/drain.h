#pragma once

#include "core/rules/consequences/forecast.h"

namespace unknot {

/// The pods that a drain evicts. Those of DaemonSets and mirror pods stay.
Objects evictedByDraining(const Evidence& evidence, const Objects& nodes, Doubts& doubts);

/// A pod that is not Ready may go for nothing, while the application is healthy or the budget says so.
bool evictsUnreadyPods(const Budget& budget);

struct Blockade {
    const Budget* budget = nullptr;
    Text reason;
};

/// The budgets that refuse one of these evictions, at once or after others have gone and not come back.
std::vector<Blockade> findBlockades(const Evidence& evidence, const Objects& evicted, const Forecast& forecast,
                                    Doubts& doubts);

/// The pods of one controller.
struct GroupHealth {
    ObjectId controller;
    int members = 0; // That it should have, if it may need a majority.
    int ready = 0;
    int untouched = 0;  // Of the Ready ones.
    int comingBack = 0; // Of the other Ready ones.
};

/// Each group that loses a Ready pod while its controller stays. DaemonSets are left out.
std::vector<GroupHealth> findGroupsHit(const Snapshot& snapshot, const Forecast& forecast, Doubts& doubts);

} // namespace unknot
