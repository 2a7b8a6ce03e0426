#pragma once

#include "core/fixes/plans/run.h"

namespace unknot::migrate {

/// On OpenShift, the SecurityContextConstraints that admitted these pods. Empty elsewhere.
QString constraintOf(const std::vector<const Pod*>& pods);

/// Throws Error if a pod with this account would be refused, which would show only once the old pod is gone.
void checkAdmission(Run& run, const DaemonSet& set, const QString& account);

} // namespace unknot::migrate
