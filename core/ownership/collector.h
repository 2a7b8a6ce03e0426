#pragma once

#include "core/ownership/ownership_graph.h"

#include <unordered_set>

namespace unknot {

using ObjectSet = std::unordered_set<const Object*>;

/// What the cluster removes after a background deletion of the target, the target included.
ObjectSet collectedWith(const OwnershipGraph& graph, const Object& target);

} // namespace unknot
