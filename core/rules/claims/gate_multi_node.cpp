#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/gates.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/claims/redpanda.h"
#include "core/rules/claims/zones.h"
#include "core/rules/scheduling/binding.h"

#include <ranges>

namespace unknot {

namespace {

/// The place that a stuck pod's volume adds to a possible outage, if any.
std::optional<QString> outagePin(const Evidence& evidence, const Volume& volume, const RuleOptions& options) {
    const auto hostnames = pinOf(volume);
    std::optional<QString> plain = hostnames ? std::optional(hostnames->join(", ")) : std::nullopt;
    if (!options.isExtended())
        return plain;
    const auto pin = plain || !judgeNodeLocal(volume, options).isTrue() ? plain : selectorPinOf(volume);
    // A victim on a healthy node is no outage.
    const auto isHealthy = [](const Node* node) {
        const auto saysDown = [](const Taint& taint) {
            return taint.key == "node.kubernetes.io/not-ready" || taint.key == "node.kubernetes.io/unreachable";
        };
        return !node->cordoned && node->readyStatus == "True" && std::ranges::none_of(node->taints, saysDown);
    };
    return pin && std::ranges::none_of(nodesAllowedBy(evidence, volume).items, isHealthy) ? pin : std::nullopt;
}

/// An override is for nodes that the user knows are lost. It never stands in for evidence that was not read.
void applyOverride(const QString& reason, Link& gate) {
    if (reason.isEmpty() || gate.isTrue() || gate.restsOnUnread())
        return;
    gate.truth = Truth::Holds;
    gate.statement = Text::tr("Gate 2 (multi-node): overridden by the user (%1)").with(reason);
}

constexpr Rule onePin = "one-pin";

/// Adds to the group's own pins as many of the brokers' as a proof shows. Returns how many there are in all.
size_t addShown(const Pins& brokers, Pins& pins) {
    size_t count = brokers.witnesses.size();
    for (const auto& [place, witness] : pins.witnesses)
        count += brokers.witnesses.contains(place) ? 0 : 1;
    for (const auto& [place, witness] : brokers.witnesses | std::views::take(mostUnfoldedLinks))
        if (const auto [entry, isNew] = pins.witnesses.try_emplace(place, witness);
            !isNew && witness.first < entry->second.first)
            entry->second = witness;
    for (const auto& unread : brokers.unread | std::views::take(mostUnfoldedLinks))
        pins.unread.insert(unread);
    return count;
}

void addWitnesses(const Pins& pins, size_t count, std::vector<Link>& reasons) {
    for (const auto& [claim, link] : pins.unread | std::views::take(mostUnfoldedLinks))
        reasons.push_back(link);
    const size_t shown = count > mostUnfoldedLinks ? linksBeforeAFold : count;
    for (const auto& [place, witness] : pins.witnesses | std::views::take(shown)) {
        Link& link = reasons.emplace_back(witness.second);
        if (count > 1) {
            link.truth = Truth::Fails;
            link.advice = Text::tr(
                "Pods are stuck with disks on several nodes at once, which looks like a wide outage. Bring those nodes "
                "back. If you know that they are lost for good, override this gate and give a reason.");
        }
    }
    if (count > shown)
        reasons.push_back(Link::fails(foldsLikeLinks, Text::tr("Stuck pods have disks in %n more place(s)", nullptr,
                                                               static_cast<int>(count - shown))));
}

/// Fails if a stuck pod of the group has a disk in a zone whose nodes are all down.
std::optional<Link> findDownZone(const GateInput& input, DownZones& zones) {
    for (const Pod* pod : input.group.pods.items) {
        if (!isUnschedulable(*pod))
            continue;
        for (const QString& claim : ownClaims(*pod)) {
            const Volume* volume = judgeBound(input.evidence, pod->ns(), claim).volume;
            if (volume == nullptr || volume->requiredNodeAffinity.empty())
                continue;
            const auto nodes = nodesAllowedBy(input.evidence, *volume).items;
            if (!nodes.empty() && std::ranges::all_of(nodes, &Node::isDown) && zones.contains(*nodes.front()))
                return Link::fails("zone-down",
                                   Text::tr("Every node of zone %1 is down, and the disk of claim %2 is there")
                                       .with(zoneOf(*nodes.front()), claim))
                    .on(nodes.front()->id)
                    .advising(Text::tr(
                        "Wait for the zone to come back with its disks. If it is lost for good, override this gate."));
        }
    }
    return std::nullopt;
}

} // namespace

void Pins::add(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    if (!judgeStuck(pod, options).isTrue())
        return;
    for (const QString& claim : ownClaims(pod)) {
        const ClaimBinding binding = judgeBound(evidence, pod.ns(), claim);
        if (binding.link.unread)
            unread.try_emplace({pod.id, claim}, binding.link);
        const auto pin = binding.volume != nullptr ? outagePin(evidence, *binding.volume, options) : std::nullopt;
        if (!pin)
            continue;
        if (const auto known = witnesses.find(*pin); known == witnesses.end() || pod.id < known->second.first)
            witnesses[*pin] = {
                pod.id,
                Link::holds(onePin, Text::tr("Stuck pod %1/%2 has a disk on %3").with(pod.ns(), pod.name(), *pin))
                    .on(binding.volume->id, "spec.nodeAffinity.required", *pin)};
    }
}

BrokerPins BrokerPins::of(const Evidence& evidence, const RuleOptions& options) {
    const auto [pending, gap] = evidence.list<Pod>({.only = Only::PendingPods});
    BrokerPins brokers{.gap = gap};
    for (const Pod* pod : pending)
        if (redpanda::isBroker(*pod))
            brokers.pins.add(evidence, *pod, options);
    return brokers;
}

GateResult judgeMultiNodeGate(const GateInput& input, const BrokerPins* brokers, DownZones& zones) {
    std::vector<Link> reasons;
    std::vector<Warning> warnings;
    Pins pins;
    for (const Pod* pod : input.group.pods.items)
        pins.add(input.evidence, *pod, input.options);
    if (input.group.pods.gap)
        reasons.push_back(Link::notRead(onePin, resources::pods, *input.group.pods.gap));

    if (const std::optional<Gap> gap = brokers != nullptr ? brokers->gap : std::nullopt;
        gap && gap->reason == Gap::Reason::Failed) {
        reasons.push_back(Link::notRead(onePin, resources::pods, *gap));
    } else if (gap) {
        warnings.push_back(
            {"brokers-unread",
             Text::tr(
                 "The check for an outage of several nodes (Gate 2) counted only the brokers that it could see: %1.")
                 .with(gap->cause)});
        for (const Pod* pod : input.evidence.list<Pod>({.ns = input.pod.ns(), .only = Only::PendingPods}).items)
            if (redpanda::isBroker(*pod))
                pins.add(input.evidence, *pod, input.options);
    }
    const size_t count = brokers != nullptr ? addShown(brokers->pins, pins) : pins.witnesses.size();
    addWitnesses(pins, count, reasons);

    Text ifClosed = Text::tr("stuck pods have their disks on several different nodes");
    if (const auto zone = allOf(reasons) == Truth::Holds ? findDownZone(input, zones) : std::nullopt) {
        reasons.push_back(*zone);
        ifClosed = Text::tr("a whole zone is down");
    }
    GateResult result = GateResult::from(Gate::MultiNode, reasons,
                                         Text::tr("this does not look like an outage of several nodes"), ifClosed);
    result.warnings = warnings;
    applyOverride(input.options.multiNodeOverride, result.link);
    return result;
}

} // namespace unknot
