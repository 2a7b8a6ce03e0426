#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::restart {

/// Evicts the pods of a namespace whose tokens are stale, one at a time.
PlanResult planRestart(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::restart
