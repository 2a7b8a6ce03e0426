#pragma once

#include "core/plans/plan.h"

namespace unknot {

/// Deletes an owner of any kind, and spares what others need. It never costs a disk.
PlanResult planRetire(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot
