#pragma once

#include "core/rules/waits/search.h"

namespace unknot {

/// The claims whose data is erased when something on the chain that is Terminating has gone: those in a Namespace, or
/// below an owner.
std::vector<const Claim*> claimsTakenAlong(WaitContext& context, const Chain& chain);

/// Whether data is lost if the chain's wait ends by itself, or is lost to its pod already.
bool endangersData(const Evidence& evidence, const Chain& chain);

} // namespace unknot
