#include "core/rules/scheduling/incoming_pod.h"

#include "core/rules/scheduling/binding.h"

namespace unknot {

bool IncomingPod::addClaim(const Evidence& evidence, const QString& name, Doubts& doubts) {
    const auto [claim, gap] = evidence.find<Claim>(id.ns, name);
    if (doubts.note(resources::claims, gap))
        return true;
    if (claim == nullptr || claim->terminating)
        return false;
    if (claim->isUnbound()) {
        if (const ClaimNeeds* wanted = doubts.field(claim->needs, resources::claims))
            unbound.push_back({*wanted, claim->selectedNode()});
        return true;
    }
    const Volume* volume = judgeBound(evidence, id.ns, name).volume;
    if (volume != nullptr)
        bound.push_back({name, volume});
    return volume != nullptr || doubts.note(resources::volumes, evidence.find<Volume>({}, claim->volumeName).gap);
}

void IncomingPod::addClaims(const Evidence& evidence, const QStringList& names, Doubts& doubts) {
    for (const QString& name : names)
        if (!addClaim(evidence, name, doubts))
            doubts.note(resources::claims,
                        Gap::leftOpen(Text::tr("claim %1 is missing, Lost or being deleted").with(name)));
}

IncomingPod IncomingPod::waiting(const Evidence& evidence, const Pod& pod, Doubts& doubts) {
    IncomingPod incoming{pod.id, pod.needs()};
    incoming.addClaims(evidence, claimsOf(pod), doubts);
    return incoming;
}

IncomingPod IncomingPod::replacing(const Pod& pod, const StatefulSet* set, Doubts& doubts) {
    doubts.field(pod.furtherNeeds, resources::pods);
    IncomingPod incoming{pod.id, pod.needs(), pod.nodeName, pod.used(resources::claims)};
    incoming.account = pod.account;
    const auto* blueprint = set != nullptr ? doubts.field(set->blueprint, resources::statefulSets) : nullptr;
    if (blueprint != nullptr) {
        incoming.needs.nodeName = blueprint->pod.nodeName;
        incoming.needs.further.schedulingGates = blueprint->pod.further.schedulingGates;
    }
    // While the revision is the same, the old pod tells more than the template: it has been through admission.
    if (blueprint == nullptr || revisionOf(pod, *set) != Revision::Outdated)
        return incoming;
    Amounts requests = incoming.needs.further.requests;
    requests.insert(blueprint->pod.further.requests);
    incoming.needs = blueprint->pod;
    incoming.needs.further.requests = requests;
    incoming.account = set->used(resources::accounts).value(0, "default");
    incoming.claims = set->used(resources::claims);
    for (const QString& name : set->claimTemplates) {
        incoming.claims.removeAll(name); // A volume that only stands in for the template.
        incoming.claims << name + '-' + pod.name();
    }
    return incoming;
}

Revision revisionOf(const Pod& pod, const StatefulSet& set) {
    const StatefulSet::Blueprint* blueprint = set.blueprint.known();
    if (blueprint == nullptr || blueprint->revision.isEmpty() ||
        pod.labels.value("controller-revision-hash", blueprint->revision) == blueprint->revision)
        return Revision::Current;
    const int index = ordinalOf(pod.name(), set.name()).value_or(0) - set.firstOrdinal;
    return index < blueprint->partition ? Revision::KeptByPartition : Revision::Outdated;
}

std::optional<ClaimNeeds> claimFromTemplate(const StatefulSet& set, const QString& pod, const QString& claim) {
    if (const auto* blueprint = set.blueprint.known())
        for (ClaimNeeds needs : blueprint->claims)
            if (needs.name += '-' + pod; needs.name == claim)
                return needs;
    return std::nullopt;
}

ClaimNeeds claimLike(const Claim& former) {
    ClaimNeeds needs = former.needs.valueOr({former.name()});
    needs.volumeName.clear();
    needs.source.clear();
    return needs;
}

bool wantsPod(const StatefulSet& set, const QString& pod) {
    const auto ordinal = ordinalOf(pod, set.name());
    return !set.terminating && ordinal && set.wantsOrdinal(*ordinal);
}

bool recreatesClaim(const StatefulSet& set, const QString& pod, const QString& claim) {
    return wantsPod(set, pod) &&
           std::ranges::any_of(set.claimTemplates, [&](const QString& name) { return name + '-' + pod == claim; });
}

} // namespace unknot
