#pragma once

#include "core/ownership/ownership_graph.h"
#include "core/plans/plan.h"

namespace unknot::retire {

/// Deletes an owner of any kind, and spares what others need. It never costs a disk.
PlanResult planRetire(const Evidence& evidence, const PlanRequest& request);

/// Why this object is never retired, whatever depends on it.
std::optional<Text> objectionToRetiring(const Evidence& evidence, const Object& owner);

/// Refuses if something unread might hide a disk below an object of this namespace.
std::optional<Refusal> checkDisksAreKnown(const OwnershipGraph& graph, const QString& ns);

} // namespace unknot::retire
