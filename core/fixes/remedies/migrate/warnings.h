#pragma once

#include "core/model/link.h"
#include "core/model/objects.h"

namespace unknot::migrate {

/// What pods lose when they leave an account for one that has only the shared role.
std::vector<Warning> warnOfLostGrants(const Evidence& evidence, const ObjectId& account);

/// What admission takes from a pod's account, and these pods would lack on the new one.
std::vector<Warning> warnOfLostMounts(const Evidence& evidence, const DaemonSet& set,
                                      const std::vector<const Pod*>& pods, const ServiceAccount* legacy,
                                      const QString& account);

/// Holds if the operator leaves a migration in place, and fails if it is seen running and would undo it.
Link outlookOfMigrating(const Evidence& evidence, const QString& ns);

/// Names the pods and workloads on the legacy account that belong to no set, such as SPDK's. No migration moves those.
std::optional<Text> describeStrangers(const Evidence& evidence, const QString& ns);

} // namespace unknot::migrate
