#include "core/rules/claims/mis_pin.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {
namespace {

const QString affinityField = "spec.nodeAffinity.required";

std::vector<Unavailability> judgeSelectedNodes(const Evidence& evidence, const Pod& pod, const Volume& volume,
                                               const QString& selector) {
    using Cause = Unavailability::Cause;
    const ObjectId bySelector = resources::nodes.id({}, selector);
    const auto [nodes, gap] = nodesAllowedBy(evidence, volume);
    if (gap)
        return {{Link::notRead("gone", resources::nodes, *gap), Cause::None, bySelector}};
    if (nodes.empty())
        return {{Link::holds("gone", Text::tr("No node matches %1").with(selector))
                     .on(bySelector, "metadata.labels", selector),
                 Cause::Gone, bySelector}};
    std::vector<Unavailability> places;
    places.reserve(nodes.size());
    for (const Node* node : nodes) // By hostname where there is one, so that a twin makes it unknown.
        places.push_back(node->labels.contains(hostnameLabel)
                             ? judgeUnavailable(evidence, pod, node->labels[hostnameLabel], Rules::Extended)
                             : judgeUnavailable(evidence, pod, *node, Rules::Extended));
    return places;
}

void judgeVolume(const Evidence& evidence, const Pod& pod, const Volume& volume, const RuleOptions& options,
                 MisPin& result) {
    auto& reasons = result.link.children;
    reasons.push_back(judgeNodeLocal(volume, options));
    if (!reasons.back().isTrue())
        return;
    if (const auto pin = pinOf(volume)) {
        reasons.push_back(Link::holds("pin", Text::tr("The volume is tied to the hostname %1").with(pin->join(", ")))
                              .on(volume.id, affinityField, pin->join(',')));
        for (const QString& hostname : *pin)
            result.nodes.push_back(judgeUnavailable(evidence, pod, hostname, options.rules));
    } else if (const auto selector = options.isExtended() ? selectorPinOf(volume) : std::nullopt) {
        reasons.push_back(
            Link::holds("node-selector", Text::tr("The volume is tied to nodes that match %1").with(*selector))
                .on(volume.id, affinityField, *selector));
        result.nodes = judgeSelectedNodes(evidence, pod, volume, *selector);
    } else {
        reasons.push_back(Link::unknown("pin", options.isExtended()
                                                   ? Text::tr("Unknot cannot evaluate the volume's node affinity, "
                                                              "because it is not made of node labels alone")
                                                   : Text::tr("Unknot cannot evaluate the volume's node affinity, "
                                                              "because it is not a plain list of hostnames"))
                              .on(volume.id, affinityField));
    }
    for (const Unavailability& place : result.nodes)
        reasons.push_back(place.link);
}

} // namespace

void MisPin::conclude() {
    link.truth = allOf(link.children);
    link.statement = (link.isTrue() ? Text::tr("Claim %1 is tied to a node that the pod cannot use")
                      : link.truth == Truth::Fails
                          ? Text::tr("Claim %1 is not shown to be tied to a node that the pod cannot use")
                          : Text::tr("It is unknown whether claim %1 is tied to a node that the pod cannot use"))
                         .with(claim.name);
}

std::vector<MisPin> judgeMisPins(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    std::vector<MisPin> results;
    for (const QString& name : ownClaims(pod)) {
        const ClaimBinding binding = judgeBound(evidence, pod.ns(), name);
        MisPin result{.claim = resources::claims.id(pod.ns(), name)};
        result.link =
            Link{.rule = "mis-pinned",
                 .object = result.claim,
                 .children = {binding.link},
                 .purpose = Text::tr("This checks whether the claim's disk is on a node where the pod cannot run."),
                 .role = Link::Role::Cause};
        if (binding.volume != nullptr) {
            result.volume = binding.volume->id;
            judgeVolume(evidence, pod, *binding.volume, options, result);
        }
        result.conclude();
        results.push_back(result);
    }
    if (options.isExtended())
        judgeSplitPins(options, results);
    return results;
}

Link judgeAnyMisPinned(const Pod& pod, const std::vector<MisPin>& misPins) {
    constexpr Rule rule = "own-mis-pin";
    std::vector<Link> reasons;
    for (const MisPin& each : misPins)
        if (each.isProven())
            reasons.push_back(each.link);
    if (!reasons.empty())
        return Link::holds(rule, Text::tr("A disk ties %1 to a node that it cannot use").with(pod.name()))
            .on(pod.id)
            .because(reasons);

    for (const MisPin& each : misPins)
        reasons.push_back(each.link);
    if (std::ranges::count(reasons, Truth::Unknown, &Link::truth) > 0)
        return Link::unknown(
                   rule, Text::tr("It is unknown whether a disk ties %1 to a node that it cannot use").with(pod.name()))
            .on(pod.id)
            .because(reasons);
    if (std::ranges::any_of(misPins, &MisPin::isSplit))
        return Link::fails(rule, Text::tr("No single node can reach all the disks of %1").with(pod.name()))
            .on(pod.id)
            .advising(Text::tr("Choose the claim to give up."))
            .because(reasons);
    return Link::fails(
               rule,
               Text::tr("None of %1's own claims is shown to tie it to a node that it cannot use").with(pod.name()))
        .on(pod.id)
        .advising(Text::tr("Nothing shows that giving up a disk would help. Look for another cause, such as a lack of "
                           "CPU or memory, or a taint."))
        .because(reasons);
}

} // namespace unknot
