#pragma once

#include "core/claims/marks.h"
#include "core/plans/step.h"

namespace unknot {

/// Adds the removal of both of the mark's annotations to a patch of its volume.
void clearMark(const InFlightMark& mark, Step& patch);

/// The name of the Lease under which all who give up a group's disks exclude each other.
QString leaseFor(const GroupKey& group);

} // namespace unknot
