#pragma once

#include "core/claims/unbind_proof.h"

namespace unknot {

/// Reasons for a stuck pod that no unbind should fix, each with advice on what would.
std::vector<Link> findOtherCauses(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

} // namespace unknot
