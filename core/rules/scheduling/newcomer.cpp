#include "core/rules/scheduling/newcomer.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/storage.h"

namespace unknot {

Newcomer Newcomer::waiting(const Evidence& evidence, const Pod& pod, Doubts& doubts) {
    Newcomer newcomer{pod.id, pod.needs()};
    for (const QString& name : claimsOf(pod)) {
        const auto [bound, claim, volume] = judgeBound(evidence, pod.ns(), name);
        if (volume != nullptr)
            newcomer.bound.push_back({name, volume});
        else if (claim != nullptr && claim->isUnbound())
            newcomer.unbound.push_back({claim->needs.valueOr({name}), claim->selectedNode()});
        else if (!bound.unread)
            doubts.note(resources::claims, Gap::leftOpen(bound.statement));
        else if (claim == nullptr)
            doubts.note(resources::claims, evidence.find<Claim>(pod.ns(), name).gap);
        else
            doubts.note(resources::volumes, evidence.find<Volume>({}, claim->volumeName).gap);
    }
    return newcomer;
}

Newcomer Newcomer::after(const Pod& pod, const StatefulSet* set, Doubts& doubts) {
    doubts.field(pod.furtherNeeds, resources::pods);
    Newcomer newcomer{pod.id, pod.needs(), pod.nodeName, pod.used(resources::claims)};
    newcomer.account = pod.account;
    const auto* blueprint = set != nullptr ? doubts.field(set->blueprint, resources::statefulSets) : nullptr;
    if (blueprint != nullptr) {
        newcomer.needs.nodeName = blueprint->pod.nodeName;
        newcomer.needs.further.schedulingGates = blueprint->pod.further.schedulingGates;
    }
    // While the revision is the same, the old pod tells more than the template: it has been through admission.
    if (blueprint == nullptr ||
        pod.labels.value("controller-revision-hash", blueprint->revision) == blueprint->revision ||
        blueprint->revision.isEmpty() ||
        ordinalOf(pod.name(), set->name()).value_or(0) - set->firstOrdinal < blueprint->partition)
        return newcomer;
    Amounts requests = newcomer.needs.further.requests;
    requests.insert(blueprint->pod.further.requests);
    newcomer.needs = blueprint->pod;
    newcomer.needs.further.requests = requests;
    newcomer.account = set->used(resources::accounts).value(0, "default");
    newcomer.claims = set->used(resources::claims);
    for (const QString& name : set->claimTemplates) {
        newcomer.claims.removeAll(name); // A volume that only stands in for the template.
        newcomer.claims << name + '-' + pod.name();
    }
    return newcomer;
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

std::optional<ClaimNeeds> claimRemadeByOperator(const Evidence& evidence, const Pod& pod, const Claim& claim) {
    const Maker* maker = Maker::operatorOf(pod);
    const bool isRemade = maker != nullptr && !maker->replacesWholeMembers() && ownClaims(pod).contains(claim.name()) &&
                          maker->judgeRecreated(evidence, pod, {claim.name()}).isTrue();
    return isRemade ? std::optional(claimLike(claim)) : std::nullopt;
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
