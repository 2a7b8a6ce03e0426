#include "core/rules/claims/disk_risk.h"

#include "core/model/kind_names.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

namespace {

constexpr Rule atRisk = "at-risk";

std::optional<Link> riskOfDeletion(const Evidence& evidence, const Claim& claim, const Volume& volume) {
    const auto risk = [&](Text statement) { return Link::fails(atRisk, std::move(statement)).on(claim.id); };
    if (volume.isRetained()) {
        const auto runs = [](const Pod* pod) { return !pod->nodeName.isEmpty() && pod->isLive(); };
        if (claim.terminating &&
            std::ranges::any_of(evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items, runs))
            return risk(Text::tr("The claim is being deleted, so its pod will not have this disk at its next restart"));
        return std::nullopt;
    }
    if (claim.terminating)
        return risk(Text::tr("The data will be erased, because the claim is being deleted"));
    std::map<QString, const Object*> takers = ownersAbove(evidence, claim);
    takers[{}] = evidence.findObject(resources::namespaces, {}, claim.ns()).object;
    for (const auto& [uid, taker] : takers)
        if (taker != nullptr && taker->terminating && !taker->finalizers.contains("orphan"))
            return risk(Text::tr("The data will be erased: %1 is being deleted, and that deletes the claim too")
                            .with(taker->id.label()));
    return std::nullopt;
}

} // namespace

std::vector<Link> risksOf(const Evidence& evidence, const Volume& volume, const RuleOptions& options) {
    std::vector<Link> risks;
    if (volume.terminating)
        risks.push_back(Link::fails(atRisk, Text::tr("The volume is being deleted")).on(volume.id));
    if (volume.requiredNodeAffinity.empty() || volume.claimRef.name.isEmpty() ||
        (isNetworkDisk(volume) && !isOfOneNode(volume, options)))
        return risks;
    const auto [nodes, gap] = nodesAllowedBy(evidence, volume);
    if (gap)
        risks.push_back(Link::notRead(atRisk, resources::nodes, *gap));
    else if (std::ranges::all_of(nodes, &Node::isDown))
        risks.push_back(Link::fails(atRisk, nodes.empty() ? Text::tr("Its node is gone")
                                                          : Text::tr("Every node that can reach this disk is down"))
                            .on(volume.id));
    return risks;
}

std::vector<Link> risksOf(const Evidence& evidence, const Claim& claim, const RuleOptions& options) {
    const auto [bound, same, volume] = judgeBound(evidence, claim.ns(), claim.name());
    if (volume == nullptr) {
        // A claim that is Pending has never had the volume that it names.
        const bool isYetToBind = claim.phase.valueOr({}) == u"Pending" && !claim.isUnbound() &&
                                 evidence.find<Volume>({}, claim.volumeName).object != nullptr;
        return claim.isUnbound() || isYetToBind ? std::vector<Link>() : std::vector{bound};
    }
    std::vector<Link> risks = risksOf(evidence, *volume, options);
    if (const auto deletion = riskOfDeletion(evidence, claim, *volume))
        risks.insert(risks.begin(), *deletion);
    return risks;
}

bool isErasable(const Evidence& evidence, const Claim& claim) {
    const Volume* volume = judgeBound(evidence, claim.ns(), claim.name()).volume;
    return volume != nullptr && !volume->isRetained();
}

std::map<QString, const Object*> ownersAbove(const Evidence& evidence, const Claim& claim) {
    std::map<QString, const Object*> owners;
    std::vector<OwnerReference> toFollow = claim.owners;
    for (size_t next = 0; next < toFollow.size(); ++next) {
        const OwnerReference reference = toFollow[next];
        const Resource kind = guessResource(reference.apiVersion, reference.kind, Scope::Namespaced);
        const Object* owner = evidence.findObject(kind, claim.ns(), reference.name).object;
        if (owner != nullptr && owner->uid != reference.uid)
            owner = nullptr;
        if (const Pod* pod = owner != nullptr ? owner->as<Pod>() : nullptr;
            pod != nullptr && isEphemeralClaimOf(*pod, claim))
            continue;
        if (owners.emplace(reference.uid, owner).second && owner != nullptr)
            toFollow.insert(toFollow.end(), owner->owners.begin(), owner->owners.end());
    }
    return owners;
}

} // namespace unknot
