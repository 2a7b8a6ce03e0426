#pragma once

#include "core/kube/client.h"
#include "core/plans/plan.h"

namespace unknot {

/// For the plan's steps, and for what goes with them: Leases and access reviews.
std::vector<Right> rightsNeededBy(const Plan& plan);

/// Throws Error if the review itself fails.
bool userHas(Client& client, const Right& right);

} // namespace unknot
