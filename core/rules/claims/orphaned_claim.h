#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"

namespace unknot {

/// Holds if a scale-down left the claim behind: no pod uses it, and no StatefulSet will ask for it.
Link judgeOrphaned(const Evidence& evidence, const Claim& claim);

/// The ordinal for which one of the set's templates would give a claim this name.
std::optional<int> ordinalOfClaim(const StatefulSet& set, const QString& claim);

struct ClaimMaker {
    const StatefulSet* set = nullptr;
    QString pod;
};

/// The StatefulSet that would make a claim of this name, if there is one. Throws Error if that is unknown.
std::optional<ClaimMaker> makerOfClaim(const Evidence& evidence, const QString& ns, const QString& claim);

} // namespace unknot
