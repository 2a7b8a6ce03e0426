#include "core/views/findings/root_cause.h"

#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/unbind/remedy.h"

namespace unknot {

std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options) {
    std::vector<ObjectId> subjects = diagnosis.roots();
    subjects.push_back(diagnosis.proof.pod);
    std::vector<Offer> offers = offersFor(evidence, subjects);
    std::ranges::move(unbind::offersFrom(diagnosis, options), std::back_inserter(offers));
    return offers;
}

} // namespace unknot
