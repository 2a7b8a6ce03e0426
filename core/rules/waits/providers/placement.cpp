#include "core/model/annotations.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/mis_pin.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

struct Disk {
    ObjectId claim;
    const Volume* volume = nullptr;
    std::vector<const Node*> nodes; // That reach it.
    bool isLocal = false;

    [[nodiscard]] QString place() const { return selectorPinOf(*volume).value_or(volume->name()); }
    [[nodiscard]] std::vector<ObjectId> then(const std::vector<ObjectId>& rest = {}) const {
        std::vector<ObjectId> ids{claim, volume->id};
        ids.insert(ids.end(), rest.begin(), rest.end());
        return ids;
    }
};

/// What an added node must have, to reach the disk and to be chosen by the pod. Of alternatives it takes the first.
Labels labelsOfANewNode(const Volume& volume, const PodNeeds& needs) {
    Labels labels = needs.nodeSelector;
    for (const std::vector<NodeSelectorTerm>* terms : {&needs.nodeAffinity, &volume.requiredNodeAffinity}) {
        if (terms->empty())
            continue;
        for (const Requirement& each : terms->front().labels.requirements) {
            if (each.op != Requirement::Operator::In && each.op != Requirement::Operator::Exists)
                continue;
            labels.insert(each.key, each.values.value(0));
            if (each.key.endsWith(u"/zone")) // A driver's own key for it.
                labels.insert("topology.kubernetes.io/zone", each.values.value(0));
        }
    }
    return labels;
}

Wait waitForOtherPod(const Pod& pod, const Disk& disk, const Placement& placement) {
    const Pod& other = *placement.otherPod;
    const auto asksForIt = [&](const PodAffinityTerm& term) {
        return term.selector && term.selector->matches(other.labels);
    };
    const bool mustBeNear = std::ranges::any_of(pod.needs().further.affinity, asksForIt);
    return {
        .statement = (mustBeNear ? Text::tr("The disk of claim %1 is within %2, but the pod must run near %3, which is "
                                            "on node %4")
                                 : Text::tr("The disk of claim %1 is within %2, but the pod must keep away from %3, "
                                            "which is on node %4"))
                         .with(disk.claim.name, disk.place(), other.name(), other.nodeName),
        .cause = Cause::AffinityConflict,
        .via = disk.then({other.id}),
        .advice = (mustBeNear ? Text::tr("The data is not lost. Adding a node alone would not help. Have %1 run where "
                                         "the disk is, or change the affinity from required to preferred. See: %2")
                              : Text::tr("The data is not lost. Adding a node would not help. Move %1 elsewhere, or "
                                         "change the anti-affinity from required to preferred. See: %2"))
                      .with(other.name(), byHand("get", other.id, {"-o", "wide"}))};
}

/// A driver labels a node with its own topology keys only once it has registered there.
std::optional<Wait> waitIfUnlabelled(WaitContext& context, const Disk& disk) {
    const QString& driver = disk.volume->csiDriver;
    const std::vector<Requirement>& asked = disk.volume->requiredNodeAffinity.front().labels.requirements;
    if (driver.isEmpty() || asked.size() != 1 || asked.front().key.contains(u"kubernetes.io/"))
        return std::nullopt;
    for (const Node* node : context.evidence.list<Node>().items)
        if (!node->isDown() && !node->labels.contains(asked.front().key) &&
            (asked.front().values.contains(zoneOf(*node)) || asked.front().values.contains(node->name())) &&
            context.drivers().isUnregisteredOn(driver, node->name()))
            return waitForPlugin(context, driver, node->name(), disk.then());
    return std::nullopt;
}

/// It advises a further node only if the scheduler would put the pod there.
Wait waitForZone(WaitContext& context, const Pod& pod, const IncomingPod& incoming, const Disk& disk, const Text& why) {
    const bool isKnown = isNetworkDisk(*disk.volume);
    Text advice = Text::tr(
        "Its data is not lost. Add a node there or make one available, or restore a snapshot of the disk elsewhere.");
    Node fresh;
    fresh.labels = labelsOfANewNode(*disk.volume, incoming.needs);
    const bool rulesItOut = filters::nodeAffinity(fresh, incoming.needs).has_value();
    const Placement placement = rulesItOut ? Placement() : context.placeOnANewNode(incoming, fresh.labels);
    if (placement.otherPod != nullptr)
        return waitForOtherPod(pod, disk, placement);
    if (!isKnown) {
        advice = adviceOnUnknownDriver();
    } else if (rulesItOut) {
        advice = Text::tr("Its data is not lost. A node there would not help, since the pod's own nodeSelector or node "
                          "affinity rules that place out. Change those.");
    } else if (placement.filter == Filter::InterPodAffinity || placement.filter == Filter::PodTopologySpread) {
        advice = Text::tr("Its data is not lost. A node there would not help, since the pod's affinity or topology "
                          "spread constraints would keep it off a new node too. Loosen those.");
    }
    return {.statement = (isKnown ? Text::tr("Claim %1 is a network disk within %2, where %3")
                                  : Text::tr("The disk of claim %1 can only be used within %2, where %3"))
                             .with(disk.claim.name, disk.place(), why),
            .cause = Cause::ZoneEmpty,
            .via = disk.then(),
            .advice =
                Text::tr("%1 See: %2").with(advice, byHand({"get", "nodes", "-l", disk.place().section(" | ", 0, 0)})),
            .seen = {{disk.volume->id, "spec.nodeAffinity.required", disk.place()}}};
}

Wait waitForAttachLimit(const Pod& pod, const Placement& placement, bool canGoElsewhere) {
    return {
        .statement =
            Text::tr("No node that could take %1 can attach a further volume: %2").with(pod.name(), placement.obstacle),
        .cause = Cause::AttachLimit,
        .via = {placement.nearest->id},
        .advice = (canGoElsewhere
                       ? Text::tr("The data is not touched. Add a node that reaches the disk, or use a machine type "
                                  "that takes more volumes. See: %1")
                       : Text::tr("The data is not touched. Move a pod with volumes off that node. See: %1"))
                      .with(byHand({"get", "volumeattachments"})),
        .seen = {{resources::csiNodes.id({}, placement.nearest->name()), "spec.drivers.allocatable.count"}}};
}

Wait waitForGoneNode(const Disk& disk) {
    const auto hostnames = pinOf(*disk.volume);
    const ObjectId node = resources::nodes.id({}, hostnames ? hostnames->first() : disk.place());
    return {.statement = Text::tr("The disk of claim %1 is on node %2, which is gone").with(disk.claim.name, node.name),
            .cause = Cause::NodeGone,
            .via = disk.then({node}),
            .advice = Text::tr("If the machine can join again with its disk and labels, bring it back. Otherwise the "
                               "pod needs a new, empty disk."),
            .seen = {{disk.volume->id, "spec.nodeAffinity.required", disk.place()}}};
}

std::optional<Wait> waitForPinnedNode(const WaitContext& context, const Pod& pod, const Disk& disk, const Node& node) {
    if (node.isDown())
        return waitForDownNode(context, node, Text::tr("the disk of claim %1 is on it").with(disk.claim.name),
                               disk.then());
    if (node.isFenced() && !pod.tolerates(outOfService))
        return Wait{.statement = Text::tr("The disk of claim %1 is on node %2").with(disk.claim.name, node.name()),
                    .via = disk.then(),
                    .next = Aim::of(node)};
    if (filters::nodeUnschedulable(node, pod.needs()))
        return Wait{
            .statement =
                Text::tr("The disk of claim %1 is on node %2, which is cordoned").with(disk.claim.name, node.name()),
            .cause = Cause::NodeCordoned,
            .via = disk.then({node.id}),
            .nextForCycles = Aim::of(node, Goal::Drain),
            .advice = Text::tr("If you are keeping the node, uncordon it, and the pod starts on its own disk: %1")
                          .with(byHand({"uncordon", node.name()})),
            .seen = {{node.id, "spec.unschedulable", "true"}}};
    const Unavailability place = judgeUnavailable(context.evidence, pod, node, Rules::Extended);
    const Pod* occupant =
        place.occupant ? context.evidence.find<Pod>(place.occupant->ns, place.occupant->name).object : nullptr;
    if (occupant == nullptr)
        return std::nullopt;
    return Wait{
        .statement = Text::tr("The disk of claim %1 is on node %2, which %3 already occupies")
                         .with(disk.claim.name, node.name(), occupant->name()),
        .cause = Cause::NodeOccupied,
        .via = disk.then({node.id, occupant->id}),
        .nextForCycles = Aim::of(*occupant, Goal::Disappear),
        .advice =
            Text::tr("%1. If that pod can run elsewhere, move it. Otherwise one of the two needs a new, empty disk.")
                .with(place.link.statement),
        .seen = {{occupant->id, place.link.field, place.link.value}}};
}

/// Empty if some node of the disk may be open to the pod.
Waits waitsOfDisk(WaitContext& context, const Pod& pod, const IncomingPod& incoming, const Disk& disk) {
    if (const auto wait = disk.nodes.empty() ? waitIfUnlabelled(context, disk) : std::nullopt)
        return {*wait};
    if (disk.nodes.empty())
        return {disk.isLocal ? waitForGoneNode(disk)
                             : waitForZone(context, pod, incoming, disk, Text::tr("there is no node"))};
    Waits waits;
    if (!disk.isLocal)
        return waits;
    for (const Node* node : disk.nodes) {
        const auto wait = waitForPinnedNode(context, pod, disk, *node);
        if (!wait)
            return {};
        waits.push_back(*wait);
    }
    return waits;
}

std::optional<Wait> waitIfApart(const std::vector<Disk>& disks) {
    std::vector<const Node*> shared = disks.front().nodes;
    for (const Disk& disk : disks) {
        std::erase_if(shared, [&](const Node* node) { return std::ranges::count(disk.nodes, node) == 0; });
        if (!shared.empty())
            continue;
        return Wait{.statement =
                        Text::tr("The disk of claim %1 is within %2, and that of claim %3 within %4: no node reaches "
                                 "all of the pod's disks")
                            .with(disks.front().claim.name, disks.front().place(), disk.claim.name, disk.place()),
                    .cause = Cause::DisksApart,
                    .via = disk.then(),
                    .advice = disk.isLocal ? Text::tr("One of the disks has to be given up, and you choose which.")
                                           : Text::tr("Copy one of them into the other's zone from a snapshot. A "
                                                      "StorageClass with WaitForFirstConsumer "
                                                      "keeps this from happening again. See: %1")
                                                 .with(byHand("describe", disk.volume->id))};
    }
    return std::nullopt;
}

Wait waitForVolume(WaitContext& context, const Pod& pod, const ClaimNeeds& needs, const Text& obstacle) {
    const ObjectId id = resources::claims.id(pod.ns(), needs.name);
    const StorageClass* storageClass = context.volumes().sourceOf(id.ns, needs).storageClass;
    if (const auto released = context.releasedFrom(id.ns, id.name);
        !released.empty() && storageClass != nullptr && storageClass->provisioning.valueOr({}).provisioner.isEmpty()) {
        Wait wait = waitForNamesake(id, released);
        wait.via.insert(wait.via.begin(), id);
        return wait;
    }
    Wait wait{.statement = Text::tr("Claim %1 cannot get a volume: %2").with(id.name, obstacle),
              .cause = Cause::NoCapacity,
              .via = {id},
              .advice = Text::tr("Add a volume or free capacity of at least %1 on a node that the pod can use. See: %2")
                            .with(sizeInWords(needs.bytes), byHand({"get", "pv,csistoragecapacities", "-A"}))};
    if (storageClass == nullptr || storageClass->provisioning.valueOr({}).provisioner.isEmpty() || needs.selector)
        addMismatches(context, needs, {.isOutOfReach = true}, wait);
    return wait;
}

/// What the scheduler's other filters hold against the nodes that reach all of its disks.
std::optional<Wait> waitForRoom(WaitContext& context, const Pod& pod, const IncomingPod& incoming,
                                const std::vector<Disk>& disks) {
    const Placement placement = context.scheduler().find(incoming);
    if (placement.claimWithoutVolume)
        return waitForVolume(context, pod, *placement.claimWithoutVolume, placement.obstacle);
    if (placement.filter == Filter::NodeVolumeLimits)
        return waitForAttachLimit(pod, placement, std::ranges::none_of(disks, &Disk::isLocal));
    if (disks.empty())
        return std::nullopt;
    const auto local = std::ranges::find_if(disks, &Disk::isLocal);
    const Disk& disk = local != disks.end() ? *local : disks.front();
    if (placement.nearest == nullptr) {
        for (const auto& [resource, gap] : context.doubts().entries())
            if (resource == &resources::pods && gap.reason != Gap::Reason::NotCollected)
                return Wait::notRead(*resource, gap, disk.then());
        return std::nullopt;
    }
    if (!disk.isLocal && std::ranges::all_of(disk.nodes, &Node::isDown))
        return waitForDownNode(context, *placement.nearest,
                               Text::tr("no other node reaches the disk of claim %1").with(disk.claim.name),
                               disk.then());
    if (!disk.isLocal)
        return waitForZone(context, pod, incoming, disk,
                           Text::tr("no node can take %1 (%2)").with(pod.name(), placement.obstacle));
    if (placement.otherPod != nullptr)
        return waitForOtherPod(pod, disk, placement);
    const bool isFull = placement.filter >= Filter::NodePorts;
    return Wait{
        .statement = Text::tr("Claim %1 ties %2 to one node: %3").with(disk.claim.name, pod.name(), placement.obstacle),
        .cause = isFull ? Cause::NodeFull : Cause::Other,
        .via = disk.then({placement.nearest->id}),
        .advice =
            (isFull ? Text::tr("The disk is not the cause. Move other pods off that node, or lower this pod's "
                               "requests. See: %1")
                    : Text::tr(
                          "The disk is not the cause. Change the node or the pod's template so that they fit. See: %1"))
                .with(byHand("describe", placement.nearest->id))};
}

/// Only if the scheduler would put the pod on such a node, were it not for that taint.
std::optional<Wait> waitIfDiskPressure(WaitContext& context, const Pod& pod, IncomingPod incoming) {
    if (!context.hasDiskPressure())
        return std::nullopt;
    incoming.needs.tolerations.push_back({.key = diskPressure.key, .op = "Exists"});
    const Node* node = context.scheduler().find(incoming).node;
    if (node == nullptr || !node->hasDiskPressure())
        return std::nullopt;
    return Wait{.statement =
                    Text::tr("Only the taint %1 keeps %2 off node %3").with(diskPressure.key, pod.name(), node->name()),
                .next = Aim::of(*node)};
}

Waits waitsForANode(WaitContext& context, const Pod& pod) {
    IncomingPod incoming{pod.id, pod.needs()};
    std::vector<Disk> disks;
    for (const QString& name : claimsOf(pod)) {
        const auto [bound, claim, volume] = judgeBound(context.evidence, pod.ns(), name);
        if (claim == nullptr || claim->terminating)
            continue;
        if (volume != nullptr && !volume->requiredNodeAffinity.empty()) {
            const auto [nodes, gap] = nodesAllowedBy(context.evidence, *volume);
            if (gap)
                return {Wait::notRead(resources::nodes, *gap, {claim->id, volume->id})};
            disks.push_back({claim->id, volume, nodes, isOfOneNode(*volume, context.options)});
            incoming.bound.push_back({name, volume});
        } else if (volume != nullptr && !volume->driver().isEmpty()) { // It counts against a node's limit.
            incoming.bound.push_back({name, volume});
        } else if (claim->isUnbound() && claim->needs.known() != nullptr &&
                   !claim->annotations.contains(annotation::selectedNode) &&
                   judgeWaitsForPod(context.evidence, *claim).isTrue()) {
            incoming.unbound.push_back({*claim->needs.known()});
        }
    }
    Waits waits;
    for (const Disk& disk : disks)
        std::ranges::move(waitsOfDisk(context, pod, incoming, disk), std::back_inserter(waits));
    if (!waits.empty())
        return waits;
    if (const auto pressure = waitIfDiskPressure(context, pod, incoming))
        return {*pressure};
    if (incoming.bound.empty() && incoming.unbound.empty())
        return {};
    std::optional<Wait> wait = disks.empty() ? std::nullopt : waitIfApart(disks);
    wait = wait ? wait : waitForRoom(context, pod, incoming, disks);
    return wait ? Waits{*wait} : Waits();
}

} // namespace

Waits providers::placeForPod(WaitContext& context, const Aim& aim) {
    const Pod* pod = aim.as<Pod>(Goal::Work);
    Waits waits = pod != nullptr && isUnschedulable(*pod) ? waitsForANode(context, *pod) : Waits();
    for (Wait& wait : waits)
        wait.quotes.push_back(
            Text::tr("The scheduler says about %1: %2").with(pod->name(), pod->unscheduled.value().message));
    return waits;
}

} // namespace unknot
