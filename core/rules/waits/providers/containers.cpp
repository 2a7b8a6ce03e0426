#include "core/model/usage.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

Text logCommandFor(const Pod& pod, const UnreadyContainer& container) {
    QStringList words{"-c", container.name};
    if (container.isRunning() && container.end && !hasBeenReady(pod, container))
        words << "--previous";
    return byHand("logs", pod.id, words);
}

bool hasCrashed(const Pod& pod, const UnreadyContainer& container) {
    return container.end && !hasBeenReady(pod, container);
}

/// A container without a probe is Ready for a moment at each start, so its pod's condition is always young.
bool keepsCrashing(const UnreadyContainer& container) {
    constexpr qint64 secondsOfAShortRun = 600; // After that, the kubelet forgets its back-off.
    return container.end && !container.isRunning() && container.restarts >= 2 &&
           parseTimestamp(container.end->started).secsTo(parseTimestamp(container.end->finished)) < secondsOfAShortRun;
}

Wait waitForCrash(const Pod& pod, const UnreadyContainer& container) {
    const UnreadyContainer::End end = container.end.value_or(UnreadyContainer::End());
    const bool ranOutOfMemory = end.reason == u"OOMKilled";
    return {.statement = Text::tr("Its container %1 has ended with the status %2 (%3), and was restarted %n time(s)",
                                  nullptr, container.restarts)
                             .with(container.name, QString::number(end.exitCode), end.reason),
            .cause = Cause::Crash,
            .advice =
                (ranOutOfMemory ? Text::tr("It ran out of memory. Raise its limit, or lower what it uses. See: %1")
                                : Text::tr("Read its log: %1"))
                    .with(logCommandFor(pod, container))};
}

/// Its containers were stopped, so their exit statuses tell nothing.
Wait waitForKubeletsVerdict(const WaitContext& context, const Pod& pod) {
    const QString reason = pod.trouble.valueOr({}).reason;
    const QString message = pod.failureMessage.valueOr({});
    Wait wait{.statement = Text::tr("The kubelet of node %1 has terminated the pod (%2)").with(pod.nodeName, reason),
              .advice = Text::tr("This pod will not run again. See: %1").with(byHand("describe", pod.id)),
              .isAFinding = false};
    if (!message.isEmpty())
        wait.statement = Text::tr("%1: %2").with(wait.statement, message.chopped(message.endsWith('.') ? 1 : 0));
    if (reason != u"Evicted")
        return wait;
    wait.cause = Cause::Evicted;
    wait.advice = Text::tr(
        "The eviction has deleted no ordinary claim, but the pod's emptyDir volumes and its containers' own files are "
        "gone, and its ephemeral volumes go with the pod. To keep the next pod from being evicted too, give it "
        "requests and limits that fit what it uses. What a pod writes outside its claims counts as ephemeral-storage.");
    if (const Node* node = context.evidence.find<Node>({}, pod.nodeName).object;
        node != nullptr && node->hasDiskPressure()) {
        wait.next = Aim::of(*node);
        wait.caution = Text::tr("An ephemeral-storage limit keeps one pod from filling the node.");
    }
    return wait;
}

Wait inItsOwnWords(const WaitContext& context, const Pod& pod, const UnreadyContainer* container) {
    Wait wait{.advice =
                  Text::tr("Unknot cannot trace this cause any further. See: %1").with(byHand("describe", pod.id))};
    if (pod.unscheduled) {
        wait.statement = Text::tr("The scheduler says about %1: %2").with(pod.name(), pod.unscheduled->message);
    } else if (pod.nodeName.isEmpty()) {
        wait.statement = Text::tr("No scheduler has looked at %1").with(pod.name());
    } else if (container != nullptr && container->waitsFor.contains(u"Image")) {
        wait.statement = Text::tr("The image of its container %1 is not available (%2): %3")
                             .with(container->name, container->waitsFor, container->message);
        wait.cause = Cause::Image;
        wait.advice =
            Text::tr("Its disks are not the cause. Check the image's name and tag, and the pull Secret. See: %1")
                .with(byHand("describe", pod.id));
    } else if (container != nullptr && container->waitsFor.startsWith(u"CreateContainer")) {
        wait.statement = Text::tr("Its container %1 cannot be created: %2").with(container->name, container->message);
    } else if (container != nullptr && hasCrashed(pod, *container)) {
        wait = waitForCrash(pod, *container);
    } else {
        wait.statement = Text::tr("%1 is not Ready (%2)").with(pod.name(), stateOf(pod));
        if (pod.isLive() && (container == nullptr || !hasBeenReady(pod, *container)))
            wait.lastsAfter = context.patienceWithAStart(container != nullptr ? container->startupSeconds : 0);
    }
    return wait;
}

/// A Job's pod is not Ready once one of its containers has finished, and a queue holds a pod back on purpose.
bool isDownOnPurpose(const Pod& pod) {
    const OwnerReference* owner = pod.controller();
    const std::vector<UnreadyContainer>* unready = pod.unreadyContainers.known();
    return (pod.unscheduled && pod.unscheduled->reason == u"SchedulingGated") ||
           (pod.phase == u"Running" && unready != nullptr && unready->empty() && owner != nullptr &&
            owner->kind == resources::jobs.kind);
}

} // namespace

Waits lastWaitsOf(WaitContext& context, const Pod& pod) {
    if (!pod.failureMessage.valueOr({}).isEmpty() || pod.trouble.valueOr({}).reason == u"Evicted")
        return {waitForKubeletsVerdict(context, pod)};
    const bool hasClaims = !claimsOf(pod).isEmpty();
    if (auto wait = pod.mayLackVolumes() ? waitForMount(context, pod) : std::nullopt;
        wait && (hasClaims || !wait->unread)) {
        wait->isAFinding = hasClaims;
        return {*wait};
    }
    const UnreadyContainer* container = containerToBlame(pod);
    Waits waits{inItsOwnWords(context, pod, container)};
    waits.front().isAFinding = !pod.mounts.empty() && !isDownOnPurpose(pod);
    if (hasClaims && container != nullptr && container->hasRun() && waits.front().cause != Cause::Image)
        waits = blameDisk(context, pod, *container, waits.front());
    if (container != nullptr && keepsCrashing(*container)) {
        for (Wait& wait : waits) {
            wait.since = std::max(pod.created(), context.evidence.now().addDuration(-context.options.unbindAfter));
            wait.since = std::min(wait.since, parseTimestamp(pod.trouble.valueOr({}).since));
            wait.isDatedByItself = true;
        }
    }
    return waits;
}

} // namespace unknot
