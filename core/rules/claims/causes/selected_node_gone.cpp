#include "core/model/annotations.h"
#include "core/rules/claims/causes.h"

namespace unknot {

namespace {

std::optional<Link> promisedToGoneNode(const Evidence& evidence, const Claim& claim) {
    const QString node = claim.annotations.value(annotation::selectedNode);
    if (!claim.isUnbound() || node.isEmpty() || !evidence.find<Node>({}, node).isAbsent())
        return std::nullopt;
    return Link::fails("selected-node",
                       Text::tr("Claim %1 waits for a disk on node %2, which is gone").with(claim.name(), node))
        .on(claim.id, QString("metadata.annotations[") + annotation::selectedNode + ']', node)
        .advising(Text::tr("Remove that annotation, and the scheduler chooses again. The claim holds no data yet."));
}

} // namespace

std::vector<Link> causes::selectedNodeGone(const Evidence& evidence, const Pod& pod, const RuleOptions& /*options*/) {
    std::vector<Link> found;
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (const Claim* claim = evidence.find<Claim>(pod.ns(), mount.claim).object)
            if (const auto cause = promisedToGoneNode(evidence, *claim))
                found.push_back(*cause);
    return found;
}

} // namespace unknot
