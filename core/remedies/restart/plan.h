#pragma once

#include "core/plans/plan.h"

namespace unknot::restart {

/// Evicts the pods of a namespace whose tokens are stale, one at a time.
PlanResult planRestart(const Evidence& evidence, const PlanRequest& request);

/// Holds if every claim of the pod outlives it.
Link judgeKeepsClaims(const Evidence& evidence, const Pod& pod);

} // namespace unknot::restart
