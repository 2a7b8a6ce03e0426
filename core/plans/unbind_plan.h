#pragma once

#include "core/plans/plan.h"

namespace unknot {

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request);

/// The name under which all unbinds of one group exclude each other.
QString leaseFor(const GroupKey& group);

} // namespace unknot
