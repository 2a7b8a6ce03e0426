#include "core/rules/ownership/shared_dependents.h"
#include "core/fixes/remedies/protect/remedy.h"
#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/retire/remedy.h"
#include "core/rules/claims/move_mark.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType sharedDependent{"shared-dependent", Text::tr("Shared object")};

Offer retirementOf(const Object& owner) {
    Offer offer = retire::offerFor(owner.id);
    offer.terms = {
        Text::tr("Retire %1").with(owner.name()),
        Text::tr("Deletes %1 and the objects that only it needs. Choose this if you want to remove it anyway.")
            .with(owner.id.label()),
        std::numeric_limits<int>::max(), Truth::Unknown,
        Text::tr("The problem returns if the operator gives the shared object a new owner while others still use it.")};
    return offer;
}

/// The cheapest that lasts comes first.
std::vector<Offer> remediesFor(const Survey& survey, const SharedDependent& hazard, bool isProtected) {
    std::vector<Offer> offers =
        isProtected ? std::vector<Offer>() : protect::offersFor(survey.snapshot, *hazard.shared);
    std::ranges::move(offersFor(survey.claimEvidence, {hazard.shared->id}), std::back_inserter(offers));
    offers.push_back(retirementOf(*hazard.owner));
    std::ranges::stable_sort(offers, std::less{}, [](const Offer& each) {
        const Terms terms = each.terms.value_or(Terms());
        return std::tuple(terms.lasts != Truth::Holds, terms.lasts == Truth::Fails, terms.price);
    });
    for (Offer& offer : offers)
        offer.isSuggested = offer.isSuggested && !isProtected;
    return offers;
}

Text adviceOn(const Snapshot& snapshot, const SharedDependent& hazard) {
    const Text harm = Text::tr("Nothing is broken yet. %1").with(hazard.describeHarm());
    return servesPolicies(snapshot) == Truth::Fails
               ? Text::tr("%1 This API server is too old to protect it.").with(harm)
               : harm;
}

Topic sharingTopic(const Survey& survey, const SharedDependent& hazard) {
    const ObjectId& id = hazard.shared->id;
    const Protection* protection = survey.graph.protectionOf(*hazard.shared);
    Objects roots = hazard.peers;
    roots.push_back(hazard.owner);
    Topic topic{.key = "shared-dependent " + id.toString(),
                .type = &sharedDependent,
                .ns = id.ns,
                .title = Text::tr("Shared %1").with(id.kind.name),
                .subtitle = id.ns.isEmpty() ? Text(id.name) : Text::join({id.ns, id.name}, " · "),
                .headline = hazard.describe(),
                .advice = adviceOn(survey.snapshot, hazard),
                .diagram = drawOwnership(survey.graph, roots, {hazard}),
                .proof = hazard.proof(),
                .offers = remediesFor(survey, hazard, protection != nullptr)};
    if (protection != nullptr) {
        topic.ownSeverity = Severity::Hygiene;
        topic.headline = Text::tr("%1 is shared, and only its protection keeps it from being deleted together with %2.")
                             .with(id.label(), hazard.owner->id.label());
        topic.advice =
            Text::tr("Keep the protection until the operator gives each %1 its own %2, or lists every %1 as an owner.")
                .with(hazard.owner->id.kind.name, id.kind.name);
        topic.proof.push_back(protection->link());
    } else if (const Protection broken = survey.graph.protections().of({}, id);
               !broken.halves().empty() && !broken.isWhole()) {
        topic.proof.push_back(broken.link());
    }
    return topic;
}

} // namespace

std::vector<Detected> detect::sharedDependents(const Survey& survey) {
    std::vector<Detected> found;
    for (const SharedDependent& hazard : survey.sharedDependents)
        if (survey.request.covers(hazard.shared->ns()) && !isScaffolding(hazard.shared->id))
            found.push_back({sharingTopic(survey, hazard), {{hazard.shared->id}}, {}, true});
    return found;
}

} // namespace unknot
