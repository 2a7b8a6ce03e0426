#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot {

/// Notes in the result what has become of the claim's volume. False if its data may be in danger. Throws Error.
bool checkRetained(Run& run, const Evidence& evidence, const QString& ns, const ClaimRecord& record);

/// Why deleting the claim just now would cost its volume, if it would. Throws Error.
std::optional<Text> dangerTo(const Evidence& evidence, const Plan& plan, const ClaimRecord& record);

/// The first of the claims that still exists under its old UID, or null. Throws Error.
const ClaimRecord* stillThere(const Evidence& evidence, const QString& ns, const std::vector<ClaimRecord>& claims);
void awaitOldClaims(Run& run, const QString& ns, const std::vector<ClaimRecord>& claims);

} // namespace unknot
