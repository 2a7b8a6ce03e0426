#include "core/fixes/remedies/common/turn.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"

namespace unknot {

namespace {

std::optional<QString> otherMemberDown(const Evidence& evidence, const Pod& pod) {
    if (const OwnerReference* owner = statefulSetOf(pod)) {
        const auto& set = evidence.require<StatefulSet>(pod.ns(), owner->name);
        const auto members = evidence.requireAll<Pod>({.ns = pod.ns(), .owner = set.uid});
        for (int index = 0; index < set.podsToLookUp(); ++index) {
            const auto found = std::ranges::find(members, set.podName(index), &Pod::name);
            if (found == members.end() || !(*found)->ready || !(*found)->isLive())
                return set.podName(index);
        }
    }
    // One application can be several StatefulSets, such as one for each zone.
    for (const Pod* other : Group::of(evidence, pod).pods.whole()) {
        const OwnerReference* controller = other->controller();
        const bool isMember = !other->mounts.empty() && !other->hasFinished() && controller != nullptr &&
                              controller->kind != resources::jobs.kind && runsTheSameApplication(pod, *other);
        if (isMember && (!other->ready || other->terminating))
            return other->name();
    }
    return std::nullopt;
}

} // namespace

std::optional<Text> awaitedBeforeStopping(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    if (!pod.ready || !pod.isLive() || (pod.mounts.empty() && statefulSetOf(pod) == nullptr))
        return std::nullopt;
    if (const auto down = otherMemberDown(evidence, pod))
        return Text::tr("%1 to be Ready").with(*down);
    // The only member always has the only copy, and that goes with it.
    const ReplicaReport report = askReplicas(evidence, pod, ownClaims(pod), options);
    if (report.answer == ReplicaAnswer::Unsafe && report.members.size() > 1)
        return Text::tr("%1 to be able to do without %2 (%3)").with(report.application, pod.name(), report.text);
    return std::nullopt;
}

std::optional<Text> awaitedBudget(Run& run, const Pod& pod) {
    try {
        run.dryRun(Step::on(Verb::Evict, resources::pods, pod, {}));
        return std::nullopt;
    } catch (const ApiError& error) {
        if (error.status() != status::tooManyRequests)
            throw;
        return Text::tr("a disruption budget to allow evicting %1").with(pod.name());
    }
}

void followRestart(const Evidence& evidence, const Pod& pod, Plan& plan) {
    if (statefulSetOf(pod) == nullptr) // Its replacement has another name.
        return;
    const RuleOptions& options = plan.request.options;
    const ReplicaAnswer before = askReplicas(evidence, pod, ownClaims(pod), options).answer;
    plan.follower =
        followerOfRestart(pod, options, before != ReplicaAnswer::Unknown && !areOnlyCaches(pod, ownClaims(pod)));
}

} // namespace unknot
