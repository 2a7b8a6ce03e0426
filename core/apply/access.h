#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

/// For the plan's steps, and for what goes with them: Leases and access reviews.
std::vector<Right> rightsNeededBy(const Plan& plan);

} // namespace unknot
