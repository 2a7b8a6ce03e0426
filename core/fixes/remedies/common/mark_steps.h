#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/step.h"
#include "core/rules/claims/marks.h"

namespace unknot {

/// Adds the removal of both of the mark's annotations to a patch of its volume.
void clearMark(const InFlightMark& mark, Step& patch);
/// Nothing if it has no mark.
std::optional<Step> stepToClearMarks(const Volume& volume);

/// The name of the Lease under which all who give up a group's disks exclude each other.
QString leaseFor(const GroupKey& group);

/// Adds the extraOperations that end an unbind or a restore: the claims are bound, the pod has a node, and the marks
/// that the steps or an earlier run set are cleared. `volumes` are the old ones, by claim.
void planSettling(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes, Plan& plan);

} // namespace unknot
