#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

/// Holds, resting on the occupant, if another live pod keeps this one off the node.
Link judgeOccupied(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules);

} // namespace unknot
