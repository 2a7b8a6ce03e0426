#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::clearMarks {

/// Removes the marks of a namespace that no unbind will come back for.
PlanResult planClearMarks(const Evidence& evidence, const PlanRequest& request);

/// The namespaces to which any mark on a volume belongs.
QStringList namespacesWithMarks(const Evidence& evidence);

} // namespace unknot::clearMarks
