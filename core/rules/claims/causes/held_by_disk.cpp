#include "core/rules/claims/causes.h"
#include "core/rules/claims/node_fit.h"
#include "core/rules/claims/pin.h"
#include "core/rules/claims/storage.h"

namespace unknot {

namespace {

std::optional<Link> heldBy(const Evidence& evidence, const Pod& pod, const Claim& claim, const Volume& volume,
                           RuleOptions options) {
    const auto place = selectorPinOf(volume);
    const auto [nodes, gap] = nodesAllowedBy(evidence, volume);
    if (!place || gap)
        return std::nullopt;
    std::vector<const Node*> open = nodes;
    std::erase_if(open, [&](const Node* node) { return !placementObstacles(evidence, pod, *node).empty(); });
    if (const auto shortage = open.size() == 1 ? shortageOn(evidence, pod, *open.front()) : std::nullopt)
        return Link::fails("shortage", Text::tr("Claim %1 ties the pod to node %2, and %3")
                                           .with(claim.name(), open.front()->name(), *shortage))
            .on(open.front()->id, "status.allocatable")
            .advising(Text::tr("The disk is fine. Move other pods off that node, or lower this pod's requests."));
    options.rules = Rules::Extended;
    if (judgeNodeLocal(volume, options).isTrue())
        return std::nullopt;
    if (!isNetworkDisk(volume))
        return Link::fails("unknown-driver",
                           Text::tr("The disk of claim %1 keeps the pod within %2").with(claim.name(), *place))
            .on(volume.id, "spec.nodeAffinity.required", *place)
            .advising(adviceOnUnknownDriver());
    return Link::fails("network-disk",
                       (open.empty() ? Text::tr("Claim %1 is a network disk within %2, where no node can take the pod")
                                     : Text::tr("Claim %1 is a network disk that keeps the pod within %2"))
                           .with(claim.name(), *place))
        .on(volume.id, "spec.nodeAffinity.required", *place)
        .advising(
            Text::tr("Its data is not lost. Add or free a node there, or copy the disk elsewhere from a snapshot."));
}

} // namespace

std::vector<Link> causes::heldByDisk(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    std::vector<Link> found;
    for (const Pod::ClaimMount& mount : pod.mounts) {
        const auto [bound, claim, volume] = judgeBound(evidence, pod.ns(), mount.claim);
        if (const auto cause = volume != nullptr ? heldBy(evidence, pod, *claim, *volume, options) : std::nullopt)
            found.push_back(*cause);
    }
    return found;
}

} // namespace unknot
