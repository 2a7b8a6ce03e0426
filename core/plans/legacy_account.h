#pragma once

#include "core/model/evidence.h"
#include "core/plans/step.h"

namespace unknot {

/// The DaemonSet's pods that have not finished.
Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set);

/// The other StorageNodeSet of its namespace with the most pods on the legacy account, if any has one.
const Object* heaviestLegacyUser(const Evidence& evidence, const Object& except);

OwnerReference controlledBy(const Object& owner);

/// Makes the set the legacy account's controller, in place of any other set.
Step handOver(const ServiceAccount& legacy, const Object& heir);

} // namespace unknot
