#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::restart {

/// Evicts the pods of a namespace whose tokens are stale, one at a time.
PlanResult planRestart(const Evidence& evidence, const PlanRequest& request);

Text runRestart(Run& run, const Plan& plan);

} // namespace unknot::restart
