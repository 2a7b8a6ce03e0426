#include "core/rules/claims/causes.h"

#include "core/rules/claims/eligibility.h"

namespace unknot {

std::vector<Link> findOtherCauses(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    std::vector<Link> found;
    if (!isUnschedulable(pod))
        return found;
#define CAUSE(name) std::ranges::move(causes::name(evidence, pod, options), std::back_inserter(found));
#include "core/rules/claims/causes.inc"
#undef CAUSE
    return found;
}

} // namespace unknot
