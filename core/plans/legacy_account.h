#pragma once

#include "core/model/evidence.h"
#include "core/plans/step.h"

namespace unknot {

/// The DaemonSet's pods that have not finished.
Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set);

/// How many pods of this StorageNodeSet run on the legacy account.
int legacyPodsOf(const Evidence& evidence, const Object& set);

/// The set with the most such pods, if any has one.
const Object* heaviestLegacyUser(const Evidence& evidence, const QString& ns, const Object* except = nullptr);

OwnerReference controlledBy(const Object& owner);

/// Makes the set the legacy account's controller, in place of any other set.
Step handOver(const ServiceAccount& legacy, const Object& heir);

} // namespace unknot
