#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::migrate {

// Keys of a plan's details, and the code of its warning that nothing needs it.
inline const QString restartsKey = "restarts";
inline const QString migratedKey = "migrated";
inline const QString noHazard = "no-hazard";

/// Gives each StorageNodeSet of a namespace its own account, but for the one that owns the legacy account.
PlanResult planMigration(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::migrate
