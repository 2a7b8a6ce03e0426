#include "core/claims/other_causes.h"

#include "core/claims/eligibility.h"
#include "core/claims/knowledge.h"
#include "core/claims/node_fit.h"
#include "core/claims/pin.h"
#include "core/claims/storage.h"
#include "core/model/annotations.h"

namespace unknot {

namespace {

std::optional<Link> promisedToGoneNode(const Evidence& evidence, const Claim& claim) {
    const QString node = claim.annotations.value(annotation::selectedNode);
    if (!claim.isUnbound() || node.isEmpty() || !evidence.find<Node>({}, node).isAbsent())
        return std::nullopt;
    return Link::fails({"selected-node", RuleSet::V1},
                       Text::tr("Claim %1 waits for a disk on node %2, which is gone").with(claim.name(), node))
        .on(claim.id, QString("metadata.annotations[") + annotation::selectedNode + ']', node)
        .advising(Text::tr("Remove that annotation, and the scheduler chooses again. The claim holds no data yet."));
}

std::optional<Link> heldByDisk(const Evidence& evidence, const Pod& pod, const Claim& claim, const Volume& volume,
                               RuleOptions options) {
    const auto place = selectorPinOf(volume);
    const auto [nodes, gap] = nodesAllowedBy(evidence, volume);
    if (!place || gap)
        return std::nullopt;
    std::vector<const Node*> open = nodes;
    std::erase_if(open, [&](const Node* node) { return !placementObstacles(evidence, pod, *node).empty(); });
    if (const auto shortage = open.size() == 1 ? shortageOn(evidence, pod, *open.front()) : std::nullopt)
        return Link::fails({"shortage", RuleSet::V1}, Text::tr("Claim %1 ties the pod to node %2, and %3")
                                                          .with(claim.name(), open.front()->name(), *shortage))
            .on(open.front()->id, "status.allocatable")
            .advising(Text::tr("The disk is fine. Move other pods off that node, or lower this pod's requests."));
    options.rules = Rules::Extended;
    if (judgeNodeLocal(volume, options).isTrue())
        return std::nullopt;
    return Link::fails({"network-disk", RuleSet::V1},
                       (open.empty() ? Text::tr("Claim %1 is a network disk within %2, where no node can take the pod")
                                     : Text::tr("Claim %1 is a network disk that keeps the pod within %2"))
                           .with(claim.name(), *place))
        .on(volume.id, "spec.nodeAffinity.required", *place)
        .advising(
            Text::tr("Its data is not lost. Add or free a node there, or copy the disk elsewhere from a snapshot."));
}

} // namespace

std::vector<Link> findOtherCauses(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    std::vector<Link> causes;
    if (!isUnschedulable(pod))
        return causes;
    if (const Application* application =
            statefulSetOf(pod) == nullptr ? applicationOf(pod, options.applications) : nullptr)
        causes.push_back(
            Link::fails({"own-operator", RuleSet::V1},
                        Text::tr("%1 belongs to %2, not to a StatefulSet").with(pod.name(), application->name))
                .on(pod.id, "metadata.ownerReferences")
                .advising(application->advice()));
    for (const Pod::ClaimMount& mount : pod.mounts) {
        const auto [bound, claim, volume] = judgeBound(evidence, pod.ns(), mount.claim);
        if (const auto cause = volume != nullptr  ? heldByDisk(evidence, pod, *claim, *volume, options)
                               : claim != nullptr ? promisedToGoneNode(evidence, *claim)
                                                  : std::nullopt)
            causes.push_back(*cause);
    }
    return causes;
}

} // namespace unknot
