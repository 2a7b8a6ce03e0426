#pragma once

#include "core/claims/marks.h"
#include "core/plans/plan.h"

namespace unknot {

/// Removes the marks of a namespace that no unbind will come back for.
PlanResult planClearMarks(const Evidence& evidence, const PlanRequest& request);

/// Adds the removal of both of the mark's annotations to a patch of its volume.
void clearMark(const InFlightMark& mark, Step& patch);

/// The namespaces to which any mark on a volume belongs.
QStringList namespacesWithMarks(const Evidence& evidence);

} // namespace unknot
