#pragma once

#include "core/plans/plan.h"

namespace unknot::unbind {

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::unbind
