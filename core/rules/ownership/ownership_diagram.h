#pragma once

#include "core/model/diagram.h"
#include "core/rules/ownership/shared_dependents.h"

namespace unknot {

/// The roots, their workloads and pods, the accounts, bindings and roles of those, and the given hazards.
Diagram drawOwnership(const OwnershipGraph& graph, const Objects& roots, const std::vector<SharedDependent>& hazards);

} // namespace unknot
