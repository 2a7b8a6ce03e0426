#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

Wait waitForDiskPressure(const Node& node) {
    return {.statement = Text::tr("The system disk of node %1 is nearly full, so its kubelet evicts pods and starts "
                                  "no new ones")
                             .with(node.name()),
            .cause = Cause::DiskPressure,
            .advice = Text::tr("An eviction deletes no ordinary claim, but the pod loses its emptyDir and ephemeral "
                               "volumes. Enlarge the node's disk, or remove unused images and old logs from it. Do not "
                               "delete the folder of any volume, and do not replace a node that has local volumes. The "
                               "node takes pods again about five minutes after it has room. See: %1")
                          .with(byHand("describe", node.id)),
            .seen = {{node.id, "spec.taints", diskPressure.key}},
            .since = parseTimestamp(
                node.history.valueOr({}).taintTimes.value(diskPressure.key + ':' + diskPressure.effect))};
}

} // namespace

Text adviceOnDown(const Node& node) {
    if (node.isFenced())
        return Text::tr("The node is fenced already (marked out of service). A pod whose disk is on it can run again "
                        "only if the node comes back, or after an unbind, which gives it a new, empty disk.");
    if (node.readyStatus == u"False")
        return Text::tr("The node's kubelet is alive, so fencing it (marking it out of service) could let two pods "
                        "write to the same disk. Repair the node, or turn the machine off. See: %1")
            .with(byHand("describe", node.id));
    return Text::tr("Bring the node back, or make sure that the machine is off and fence it (mark it out of service). "
                    "Do not force-delete its pods: if the machine still runs, two pods could write to the same disk.");
}

Wait waitForDownNode(const WaitContext& context, const Node& node, const Text& consequence, std::vector<ObjectId> via) {
    const QDateTime since = node.readySince();
    const bool isOfZone = context.isZoneDown(node);
    Text state = (node.readyStatus == u"False" ? Text::tr("Node %1 reports that it is not ready")
                                               : Text::tr("Node %1 does not answer"))
                     .with(node.name());
    if (isOfZone)
        state = Text::tr("Every node of zone %1 is down. %2").with(zoneOf(node), state);
    via.push_back(node.id);
    Wait wait{.statement = since.isValid()
                               ? Text::tr("%1 (for %2), and %3")
                                     .with(state, roughly(ageAt(since, context.evidence.now())), consequence)
                               : Text::tr("%1, and %2").with(state, consequence),
              .cause = Cause::NodeDown,
              .via = std::move(via),
              .advice = adviceOnDown(node),
              .seen = {{node.id, "status.conditions[Ready].status", node.readyStatus}},
              .since = since};
    if (isOfZone) {
        wait.cause = Cause::ZoneDown;
        wait.incident = ObjectId{zoneKind, {}, zoneOf(node)};
        wait.advice = Text::tr("The zone's disks should be intact when it comes back, so do not give up any of them. "
                               "Its machines may only be cut off and still be running, so do not fence a node (mark it "
                               "out of service) unless you have seen that its machine is off.");
    }
    return wait;
}

/// Only its kubelet starts a pod, and confirms that it has stopped.
Waits providers::nodeOfPod(WaitContext& context, const Aim& aim) {
    const Pod* pod = aim.as<Pod>(aim.goal);
    if (pod == nullptr || pod->nodeName.isEmpty() ||
        (aim.goal == Goal::Disappear ? !pod->terminating : pod->hasFinished()))
        return {};
    const auto [node, gap] = context.evidence.find<Node>({}, pod->nodeName);
    const bool isStateful = !pod->mounts.empty() ||
                            (pod->controller() != nullptr && pod->controller()->kind == resources::statefulSets.kind);
    Wait wait;
    if (node != nullptr && node->isDown())
        wait = waitForDownNode(
            context, *node,
            (pod->terminating ? Text::tr("only its kubelet can confirm that %1 has stopped") : Text::tr("%1 is on it"))
                .with(pod->name()));
    else if (node != nullptr || (pod->ready && !pod->terminating))
        return {};
    else if (gap)
        wait = Wait::notRead(resources::nodes, *gap);
    else
        wait = {
            .statement = Text::tr("%1 is on node %2, which is gone").with(pod->name(), pod->nodeName),
            .cause = Cause::NodeGone,
            .via = {resources::nodes.id({}, pod->nodeName)},
            .advice = Text::tr(
                "Kubernetes deletes such a pod within about a minute. If it does not, check kube-controller-manager.")};
    if (isOfADownNode(wait.cause) && node->isFenced() && !pod->terminating && pod->tolerates(outOfService))
        wait.advice = Text::tr("The pod tolerates the out-of-service taint, so fencing does not remove it. If the "
                               "machine is off, delete the pod: %1")
                          .with(byHand("delete", pod->id));
    // A container that has been started tells that the node is not what is wrong.
    if (gap && !pod->terminating && !pod->trouble.valueOr({}).reason.isEmpty())
        return {};
    wait.isAFinding = isStateful;
    wait.isDatedByItself = true;
    return {wait};
}

Waits providers::stateOfNode(WaitContext& context, const Aim& aim) {
    const Node* node = aim.as<Node>(Goal::Work);
    if (node != nullptr && node->isDown()) {
        const Volume* disk = context.localDiskOn(*node);
        Wait wait = waitForDownNode(
            context, *node,
            disk != nullptr ? Text::tr("the disk of claim %1/%2 is on it").with(disk->claimRef.ns, disk->claimRef.name)
                            : Text::tr("no pod can start on it"));
        wait.isAFinding = disk != nullptr;
        return {wait};
    }
    if (node != nullptr && !node->isFenced() && node->hasDiskPressure())
        return {waitForDiskPressure(*node)};
    if (node == nullptr || !node->isFenced() || node->readyStatus != u"True")
        return {};
    return {{.statement = Text::tr("Node %1 is Ready, but still fenced").with(node->name()),
             .advice = Text::tr("While it is fenced, the node takes no pods, and Kubernetes detaches its volumes "
                                "without waiting for an unmount. Unfence it, which removes the out-of-service taint."),
             .seen = {{node->id, "spec.taints", outOfService.key}}}};
}

} // namespace unknot
