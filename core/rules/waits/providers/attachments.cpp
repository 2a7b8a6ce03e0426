#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/reported_faults.h"

namespace unknot {

namespace {

/// Each of them keeps the volume attached. A single null if there is none.
std::vector<const Pod*> usersOn(const WaitContext& context, const Claim& claim, const QString& node) {
    std::vector<const Pod*> users = context.evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items;
    std::erase_if(users, [&](const Pod* pod) { return pod->nodeName != node || pod->hasFinished(); });
    return users.empty() ? std::vector<const Pod*>{nullptr} : users;
}

bool awaitsAFence(const Node* node) {
    return node != nullptr && node->isDown() && !node->isFenced();
}

Wait waitForDetach(const WaitContext& context, const Claim& claim, const Attachment& attachment, const Pod* user) {
    const Node* node = context.evidence.find<Node>({}, attachment.node).object;
    Wait wait{
        .statement =
            user != nullptr
                ? Text::tr("The volume of claim %1 is still attached to node %2, where %3 uses it")
                      .with(claim.name(), attachment.node, user->name())
                : Text::tr("The volume of claim %1 is still attached to node %2").with(claim.name(), attachment.node),
        .cause = Cause::AttachedElsewhere,
        .via = {claim.id, resources::volumes.id({}, attachment.volume), attachment.id},
        .seen = {{attachment.id, "spec.nodeName", attachment.node}}};
    if (!attachment.isAttached && !attachment.terminating)
        wait.statement = Text::tr("The volume of claim %1 has an unfinished attachment to node %2")
                             .with(claim.name(), attachment.node);
    if (user != nullptr)
        wait.nextForCycles = Aim::of(*user, Goal::Disappear);
    if (!attachment.detachError.isEmpty())
        wait.quotes.push_back(Text::tr("The attacher says: %1").with(attachment.detachError));
    if (awaitsAFence(node)) {
        wait.statement = Text::tr("%1. That node is down").with(wait.statement);
        wait.advice = adviceOnDown(*node);
        wait.incident = node->id;
        wait.nextForCycles.reset(); // The fence comes first: no rollout could end a pod there.
    } else if (user != nullptr) {
        wait.advice = Text::tr("A ReadWriteOnce volume serves one node at a time. Stop that pod, run both on one node, "
                               "or give each its own claim. See: %1")
                          .with(byHand("describe", user->id));
    } else {
        wait.advice = adviceOnLeftover(context, attachment);
    }
    return wait;
}

/// `claim` is null if the chain starts at the attachment.
Wait waitForAttach(WaitContext& context, const Attachment& attachment, const Claim* claim) {
    std::vector<ObjectId> via;
    if (claim != nullptr)
        via = {claim->id, resources::volumes.id({}, attachment.volume), attachment.id};
    const Text failure = Text::tr("%1 has not attached volume %2 to node %3")
                             .with(attachment.attacher, attachment.volume, attachment.node);
    Wait wait{.statement = failure,
              .via = via,
              .advice =
                  Text::tr("Unknot did not find the driver's controller. Check that it runs, and read its log. See: %1")
                      .with(byHand("describe", attachment.id))};
    if (!attachment.attachError.isEmpty()) {
        wait = ReportedFault{.during = KnownFault::During::Attach,
                             .message = attachment.attachError,
                             .failure = failure,
                             .claim = claim,
                             .driver = attachment.attacher,
                             .node = attachment.node,
                             .ns = claim != nullptr ? claim->ns() : QString(),
                             .via = via}
                   .toWait(context);
    } else if (auto idle = waitIfControllerIsIdle(context, attachment.attacher, DriverParts::attacher,
                                                  Cause::AttachFailed, via)) {
        wait = *idle;
    } else if (const Object* controller = context.drivers().controllerOf(attachment.attacher, DriverParts::attacher)) {
        wait.advice =
            Text::tr("Unknot found no error from the driver. Its log may say why the volume is not attached: %1")
                .with(logCommandOf(*controller));
    }
    wait.seen = {{attachment.id, "status.attached", "false"}};
    return wait;
}

} // namespace

Text adviceOnLeftover(const WaitContext& context, const Attachment& attachment) {
    const Lookup<Node> node = context.evidence.find<Node>({}, attachment.node);
    if (!attachment.terminating) {
        if (awaitsAFence(node.object))
            return adviceOnDown(*node.object);
        if (node.isAbsent())
            return Text::tr("Node %1 no longer exists. Once you know that its machine is off, delete the "
                            "VolumeAttachment. The driver then detaches the disk: %2")
                .with(attachment.node, byHand("delete", attachment.id));
        // A pod that was deleted by force can still run, and the attacher does not look.
        return Text::tr("Kubernetes detaches a disk only once the kubelet has unmounted it. See what is still mounted "
                        "on that node: %1 If the disk is listed, stop what uses it on that machine. Delete the "
                        "VolumeAttachment only if the disk is not listed: %2")
            .with(byHand("get", resources::nodes.id({}, attachment.node), {"-o", "jsonpath={.status.volumesInUse}"}),
                  byHand("delete", attachment.id));
    }
    if (node.isAbsent())
        return Text::
            tr("Node %1 no longer exists, and %2 may be unable to detach the disk from it. Detach the disk at your "
               "provider. Remove the attachment's finalizer only once the provider shows the disk as detached. See: %3")
                .with(attachment.node, attachment.attacher, byHand("describe", attachment.id));
    return Text::tr("Check the attacher of %1. Do not remove the attachment's finalizer: the disk would stay attached, "
                    "and Kubernetes would no longer know it. See: %2")
        .with(attachment.attacher, byHand("describe", attachment.id));
}

Waits providers::stateOfAttachment(WaitContext& context, const Aim& aim) {
    const Attachment* attachment = aim.as<Attachment>(Goal::Work);
    return attachment != nullptr && !attachment->isAttached ? Waits{waitForAttach(context, *attachment, nullptr)}
                                                            : Waits();
}

Waits providers::attachmentsOfPod(WaitContext& context, const Aim& aim) {
    const Pod* pod = aim.as<Pod>(Goal::Work);
    Waits waits;
    if (pod == nullptr || !pod->mayLackVolumes())
        return waits;
    for (const QString& name : claimsOf(*pod)) {
        const auto [bound, claim, volume] = judgeBound(context.evidence, pod->ns(), name);
        if (volume == nullptr || volume->nodeLocal)
            continue;
        if (!volume->csiDriver.isEmpty() && context.drivers().isUnregisteredOn(volume->csiDriver, pod->nodeName)) {
            waits.push_back(waitForPlugin(context, volume->csiDriver, pod->nodeName, {claim->id, volume->id}));
            continue;
        }
        const auto [attachments, gap] = context.attachmentsOf(volume->name());
        if (gap && (gap->reason != Gap::Reason::NotCollected || !waitForMount(context, *pod)))
            waits.push_back(Wait::notRead(resources::attachments, *gap, {claim->id, volume->id}));
        for (const Attachment* each : attachments) {
            if (each->node != pod->nodeName && !volume->attachesToManyNodes()) {
                for (const Pod* user : usersOn(context, *claim, each->node))
                    waits.push_back(waitForDetach(context, *claim, *each, user));
            } else if (each->node == pod->nodeName && each->terminating && each->isAttached) {
                waits.push_back({.statement = Text::tr("The volume of claim %1 is being detached from node %2, and can "
                                                       "be attached again only after that")
                                                  .with(name, each->node),
                                 .cause = Cause::AttachFailed,
                                 .via = {claim->id, volume->id},
                                 .next = Aim::of(*each)});
            } else if (each->node == pod->nodeName && !each->isAttached) {
                waits.push_back(waitForAttach(context, *each, claim));
            }
        }
    }
    return waits;
}

Waits providers::holderOfExclusiveClaim(WaitContext& context, const Aim& aim) {
    const Pod* pod = aim.as<Pod>(Goal::Work);
    Waits waits;
    if (pod == nullptr || !pod->nodeName.isEmpty())
        return waits;
    for (const QString& name : claimsOf(*pod)) {
        const Claim* claim = context.evidence.find<Claim>(pod->ns(), name).object;
        if (claim == nullptr || !claim->needs.valueOr({}).accessModes.contains("ReadWriteOncePod"))
            continue;
        for (const Pod* holder : context.evidence.list<Pod>({.ns = pod->ns(), .claim = name}).items) {
            if (holder->nodeName.isEmpty() || holder->hasFinished())
                continue;
            Wait wait{.statement =
                          Text::tr("Claim %1 is ReadWriteOncePod, and %2 already uses it").with(name, holder->name()),
                      .via = {claim->id},
                      .next = Aim::of(*holder, Goal::Disappear),
                      .advice = Text::tr("Stop that pod, or give each pod its own claim. See: %1")
                                    .with(byHand("describe", holder->id)),
                      .seen = {{claim->id, "spec.accessModes", "ReadWriteOncePod"}}};
            if (const Node* node = context.evidence.find<Node>({}, holder->nodeName).object;
                node != nullptr && node->isDown())
                wait.next = Aim::of(*holder);
            waits.push_back(wait);
        }
    }
    return waits;
}

} // namespace unknot
