#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/retire/work.h"
#include "core/rules/ownership/ownership_graph.h"

namespace unknot::retire {

/// Deletes an owner of any kind, and spares what others need. It never costs a disk.
PlanResult planRetire(const Evidence& evidence, const PlanRequest& request);

/// Why this object is never retired, whatever depends on it.
std::optional<Text> objectionToRetiring(const Object& owner);

Step deletionOf(const Snapshot& snapshot, const Object& object, Text purpose, const QString& propagation);
/// Gives the plan its steps, its Lease and its runner.
void completePlan(const Work& work, Plan& plan);

} // namespace unknot::retire
