#pragma once

#include "core/rules/claims/mis_pin.h"

namespace unknot {

/// Finds own claims whose disks are each within the pod's reach, but share no node. Each gets a link that says so, and
/// the one that the user chose to give up becomes mis-pinned.
void judgeSplitPins(const RuleOptions& options, std::vector<MisPin>& ownClaims);

} // namespace unknot
