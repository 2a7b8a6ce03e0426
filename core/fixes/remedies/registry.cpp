#include "core/fixes/remedies/registry.h"

#include "core/rules/waits/search.h"

namespace unknot {

const std::vector<const Remedy*>& remedies() {
    static const std::vector<const Remedy*> all{
#define REMEDY(name) &name::remedy(), // NOLINT(bugprone-macro-parentheses): it is a namespace.
#include "core/fixes/remedies/registry.inc"
#undef REMEDY
    };
    return all;
}

const Remedy* remedyNamed(const QString& name) {
    const auto found = std::ranges::find(remedies(), name, &Remedy::name);
    return found == remedies().end() ? nullptr : *found;
}

std::vector<Offer> offersFor(const Evidence& evidence, const std::vector<ObjectId>& subjects) {
    std::vector<Offer> offers;
    for (const Remedy* remedy : remedies())
        if (remedy->offer != nullptr)
            for (const ObjectId& subject : subjects)
                std::ranges::move(remedy->offer(evidence, subject), std::back_inserter(offers));
    return offers;
}

std::vector<Offer> ChainOffers::offersFor(const Chain& chain, const RuleOptions& options) {
    // A remedy for something on the way would leave the root as it is. But a deleted claim must be saved before its
    // pod is freed.
    const Aim& last = chain.last->waiter;
    std::vector<ObjectId> subjects;
    for (const Wait* wait : chain.waits)
        if (wait->waiter.as<Claim>(Goal::Disappear) != nullptr)
            subjects.push_back(wait->waiter.id);
    if (const Pod* pod = last.as<Pod>(last.goal); pod != nullptr && isOfADownNode(chain.cause))
        for (const Pod::ClaimMount& mount : pod->mounts)
            subjects.push_back(resources::claims.id(pod->ns(), mount.claim));
    if (chain.cause != Cause::ZoneDown) // No fix of one node helps there.
        subjects.insert(subjects.end(), {chain.incident, chain.root, last.id});

    std::vector<Offer> offers;
    for (const ObjectId& subject : subjects) {
        const auto [known, isNew] = m_bySubject.try_emplace(subject);
        if (isNew)
            known->second = unknot::offersFor(m_evidence, {subject});
        offers.insert(offers.end(), known->second.begin(), known->second.end());
    }
    std::ranges::stable_sort(offers, std::less{},
                             [](const Offer& each) { return std::ranges::find(remedies(), each.request.remedy); });
    for (const Remedy* remedy : remedies())
        if (remedy->offerForChain != nullptr)
            std::ranges::move(remedy->offerForChain(m_evidence, chain, options), std::back_inserter(offers));
    std::ranges::stable_partition(offers, &Offer::comesFirst);
    for (Offer& offer : offers)
        if (offer.request.remedy->takesRuleOptions)
            offer.request.options = {.unbindAfter = options.unbindAfter, .localDrivers = options.localDrivers};
    return offers;
}

} // namespace unknot
