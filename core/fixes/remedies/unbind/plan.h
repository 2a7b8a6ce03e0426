#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::unbind {

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::unbind
