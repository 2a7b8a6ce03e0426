#pragma once

#include "core/fixes/plans/step.h"

namespace unknot::migrate {

inline const QString savedStrategyKey = "unknot/saved-update-strategy";

/// The strategy that the DaemonSet's owner chose, also while a migration has switched it to OnDelete.
QJsonObject ownStrategyOf(const DaemonSet& set);

/// Adds the change of the pod template's account to a patch of the DaemonSet.
void setAccount(const DaemonSet& set, const QString& account, Step& patch);

/// Changes the account under OnDelete, so that no pod restarts yet, and saves the strategy unless one is saved.
Step switchAccount(const DaemonSet& set, const QString& account);

/// Puts this update strategy back, with this account in the template. Nothing if that is how things are.
std::optional<Step> releaseStep(const DaemonSet& set, const QString& account, const QJsonObject& strategy);

/// What follows the switch of an account: the watch, the strategy's return, and the rollout.
std::vector<Operation> sequelsOfSwitch(const DaemonSet& set, const Step& switching, const QString& account);

} // namespace unknot::migrate
