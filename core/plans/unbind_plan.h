#pragma once

#include "core/plans/plan.h"

namespace unknot {

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request);

/// Holds if the pod's StatefulSet would make the pod and these claims of it again.
Link judgeRecreated(const Evidence& evidence, const Pod& pod, const QStringList& claims);

/// The name under which all unbinds of one group exclude each other.
QString leaseFor(const GroupKey& group);

} // namespace unknot
