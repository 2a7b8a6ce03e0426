#include "core/fixes/remedies/evict/remedy.h"

#include "core/fixes/remedies/common/eviction.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/turn.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/impact.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::evict {

namespace {

Text runEvict(Run& run, const Plan& plan, bool wasServing) {
    const Step& step = plan.steps.front();
    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const Pod* pod = stillIn<Pod>(evidence, step);
        return pod != nullptr ? awaitedBeforeStopping(evidence, *pod, plan.request.options) : std::nullopt;
    });
    const Run::Guard guard{.lastLook = [&](const Evidence& evidence) {
        const Pod* pod = stillIn<Pod>(evidence, step);
        if (const auto awaited =
                pod != nullptr ? awaitedBeforeStopping(evidence, *pod, plan.request.options) : std::nullopt)
            throw Error(Text::tr("%1 was not evicted. It has to wait for %2.").with(step.object.name, *awaited));
    }};
    if (!wasServing || plan.warnsOf({.code = "strands-pod", .object = step.object})) {
        evictPod(run, step, guard);
        return Text::tr("%1 has left its node.").with(step.object.name);
    }
    return replacePod(run, step, guard) ? Text::tr("%1 was replaced, and the new pod is Ready.").with(step.object.name)
                                        : Text::tr("%1 has left its node.").with(step.object.name);
}

PlanResult planEvict(const Evidence& evidence, const PlanRequest& request) {
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    const OwnerReference* controller = pod.controller();
    if (controller == nullptr)
        return Refusal::invalid(
            Text::tr("No controller would replace %1. If you no longer need the pod, delete it yourself.")
                .with(pod.name()));
    Plan plan{.request = request, .leases = {leaseFor(GroupKey::of(pod))}};
    planEviction(evidence, pod, plan);
    plan.restOn(pod);
    plan.cause = Text::tr("%1 is on node %2.").with(pod.name(), pod.nodeName);
    plan.summary = Text::tr("Evict %1 once the other members of its group are Ready. Its claims keep their data.")
                       .with(pod.name());
    plan.notes.push_back(caveatOnScratchData());
    plan.before.add({pod.id, pod.nodeName});
    plan.after.add({pod.id, Text::tr("replaced"), Diagram::NodeStyle::New});
    const bool wasServing = pod.ready && controller->kind != resources::jobs.kind;
    const auto leavesData = [&](const Pod::ClaimMount& mount) {
        const Volume* volume = judgeBound(evidence, pod.ns(), mount.claim).volume;
        return volume != nullptr && isOfOneNode(*volume, request.options);
    };
    // With a local disk it may stay down, and there is then nothing to follow.
    if (wasServing && std::ranges::none_of(pod.mounts, leavesData))
        followRestart(evidence, pod, plan);
    plan.runner = [wasServing](Run& run, const Plan& fresh) { return runEvict(run, fresh, wasServing); };
    return plan;
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{
        .name = "evict",
        .onData = Text::tr(
            "The pod restarts. Unknot deletes no claim, but the pod loses its emptyDir and ephemeral volumes."),
        .help = Text::tr("Preview evicting one pod once the other pods of its workload are Ready"),
        .example = "db-1 -n db",
        .target = Remedy::Target::Object,
        .targetKind = &resources::pods,
        .operand = "POD",
        .takesRuleOptions = true,
        .plan = planEvict};
    return description;
}

} // namespace unknot::evict
