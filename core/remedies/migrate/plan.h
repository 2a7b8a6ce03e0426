#pragma once

#include "core/plans/plan.h"

namespace unknot::migrate {

/// Gives each StorageNodeSet of a namespace its own account, but for the one that owns the legacy account.
PlanResult planMigration(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::migrate
