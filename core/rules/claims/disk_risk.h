#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/model/objects.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

/// The ways in which a claim's data can be lost with no further decision. Each link fails, or is unknown. Findings,
/// `why` and the Storage place all go by this.
std::vector<Link> risksOf(const Evidence& evidence, const Claim& claim, const RuleOptions& options);
/// Those that do not depend on its claim.
std::vector<Link> risksOf(const Evidence& evidence, const Volume& volume, const RuleOptions& options);

/// Whether the claim has a volume that is erased when it goes.
bool isErasable(const Evidence& evidence, const Claim& claim);
/// The owners at any height that would take the claim along, by UID. One that was not read is null. The pod of an
/// ephemeral volume is left out, since that is meant to go with it.
std::map<QString, const Object*> ownersAbove(const Evidence& evidence, const Claim& claim);

} // namespace unknot
