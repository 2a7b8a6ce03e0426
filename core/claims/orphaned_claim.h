#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"

namespace unknot {

/// Holds if a scale-down left the claim behind: no pod uses it, and no StatefulSet will ask for it.
Link judgeOrphaned(const Evidence& evidence, const Claim& claim);

/// The ordinal for which one of the set's templates would give a claim this name.
std::optional<int> ordinalOfClaim(const StatefulSet& set, const QString& claim);

} // namespace unknot
