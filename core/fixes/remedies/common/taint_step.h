#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

/// A merge patch replaces the whole list, so this writes the node's other taints back as they are.
Step taintStep(const Node& node, const std::vector<Taint>& taints, Text purpose);
/// Makes the plan's one step again on the node as it is by then, since its controller changes taints too.
void writeTaints(Run& run, const Plan& plan, Step (*stepFor)(const Node&));

} // namespace unknot
