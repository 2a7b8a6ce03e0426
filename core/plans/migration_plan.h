#pragma once

#include "core/plans/plan.h"

namespace unknot {

inline const QString savedStrategyKey = "unknot/saved-update-strategy";

/// Gives each StorageNodeSet of a namespace its own account, but for the one that owns the legacy account.
PlanResult planMigration(const Evidence& evidence, const PlanRequest& request);

/// The strategy that the DaemonSet's owner chose, also while a migration has switched it to OnDelete.
QJsonObject ownStrategyOf(const DaemonSet& set);

/// Adds the change of the pod template's account to a patch of the DaemonSet.
void setAccount(const DaemonSet& set, const QString& account, Step& patch);

/// Changes the account under OnDelete, so that no pod restarts yet, and saves the strategy unless one is saved.
Step switchAccount(const DaemonSet& set, const QString& account);

} // namespace unknot
