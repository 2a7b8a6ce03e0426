#pragma once

#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

/// Reasons for a stuck pod that no unbind should fix. Each is a link that fails, rests on the object at fault, and
/// advises what would help.
std::vector<Link> findOtherCauses(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

namespace causes {
#define CAUSE(name) std::vector<Link> name(const Evidence& evidence, const Pod& pod, const RuleOptions& options);
#include "core/rules/claims/causes.inc"
#undef CAUSE
} // namespace causes

} // namespace unknot
