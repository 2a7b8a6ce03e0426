#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/marks.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

Wait waitForPod(const Object& owner, const Pod& pod) {
    return {.statement =
                (pod.terminating ? Text::tr("%1 waits for %2 to be gone") : Text::tr("%1 waits for %2 to be Ready"))
                    .with(owner.id.label(), pod.name()),
            .next = Aim::of(pod),
            .isAFinding = false};
}

/// Why admission would refuse one of the workload's pods, by what was read.
Waits waitsForAdmission(const WaitContext& context, const Object& workload, const Labels& podLabels) {
    Waits waits = waitsForWebhooks(context, "CREATE", resources::pods, workload.ns(), podLabels);
    for (const QString& account : workload.used(resources::accounts))
        if (account != "default" && context.evidence.findObject(resources::accounts, workload.ns(), account).isAbsent())
            waits.push_back(
                {.statement = Text::tr("No pod of %1 can be created, because its ServiceAccount %2 does not exist")
                                  .with(workload.id.label(), account),
                 .cause = Cause::CreationRefused,
                 .via = {resources::accounts.id(workload.ns(), account)},
                 .advice = Text::tr("Have the ServiceAccount created again, with its role bindings.")});
    return waits;
}

/// A refusal names its quota, and nothing else does.
std::optional<ObjectId> quotaNamedBy(const WaitContext& context, const QString& ns, const QString& message) {
    for (const Object* quota : context.evidence.listObjects(resources::quotas, {ns}).items)
        if (message.contains("quota: " + quota->name() + ',') || message.contains("quota: " + quota->name() + ':'))
            return quota->id;
    return std::nullopt;
}

std::optional<Wait> waitForFullQuota(const WaitContext& context, const Object& workload) {
    for (const Quota* quota : context.evidence.list<Quota>({workload.ns()}).items)
        for (const QString name : {"pods", "count/pods"})
            if (quota->hard.contains(name) && quota->used.value(name) >= quota->hard[name] && quota->scopes.isEmpty() &&
                !quota->hasScopeSelector)
                return Wait{
                    .statement = Text::tr("ResourceQuota %1 allows no further pod of %2")
                                     .with(quota->name(), workload.id.label()),
                    .cause = Cause::CreationRefused,
                    .via = {quota->id},
                    .advice =
                        Text::tr("Raise that quota, or free some of it. See: %1").with(byHand("describe", quota->id))};
    return std::nullopt;
}

Waits waitsForCreation(const WaitContext& context, const Object& workload, const ReplicaStatus& replicaStatus) {
    const Condition& failure = replicaStatus.failure;
    const bool hasFailed = replicaStatus.hasFailed();
    Waits waits =
        replicaStatus.lacksReplicaSet() ? Waits() : waitsForAdmission(context, workload, replicaStatus.podLabels);
    if (const auto full = hasFailed ? std::nullopt : waitForFullQuota(context, workload))
        waits.push_back(*full);
    for (Wait& wait : waits)
        if (hasFailed)
            wait.quotes.push_back(Text::tr("%1 says: %2").with(workload.id.label(), failure.message));
    if (waits.empty() && hasFailed) {
        const auto quota = quotaNamedBy(context, workload.ns(), failure.message);
        waits.push_back(
            {.statement =
                 Text::tr("The API server refuses the pods of %1: %2").with(workload.id.label(), failure.message),
             .cause = Cause::CreationRefused,
             .via = quota ? std::vector{*quota} : std::vector<ObjectId>(),
             .advice = quota
                           ? Text::tr("Raise that quota, or free some of it. See: %1").with(byHand("describe", *quota))
                           : Text::tr("Correct the pod template, or the policy that refuses it. See: %1")
                                 .with(byHand("describe", workload.id)),
             .seen = {{workload.id, "status.conditions[" + failure.type + "].message", failure.message}}});
    } else if (waits.empty()) {
        waits.push_back({.statement = Text::tr("%1 lacks pods: it has made %2 of %3")
                                          .with(workload.id.label(), QString::number(replicaStatus.made),
                                                QString::number(replicaStatus.wanted)),
                         .advice = Text::tr("Its Events may say why: %1").with(byHand("describe", workload.id)),
                         .isAFinding = false});
    }
    for (Wait& wait : waits)
        wait.since = std::max(wait.since, parseTimestamp(failure.since));
    return waits;
}

Waits waitsOfStatefulSet(const WaitContext& context, const StatefulSet& set) {
    // First, so that a cluster is not asked for each pod.
    const std::vector<const Pod*> owned = context.evidence.list<Pod>({.ns = set.ns(), .owner = set.uid}).items;
    Waits waits;
    for (int index = 0; index < set.podsToLookUp(); ++index) {
        const ObjectId id = resources::pods.id(set.ns(), set.podName(index));
        const auto [pod, gap] = context.evidence.find<Pod>(id.ns, id.name);
        if (gap)
            return {Wait::notRead(resources::pods, *gap)};
        if (pod != nullptr && (pod->terminating || isDown(context.evidence, *pod)))
            waits.push_back(waitForPod(set, *pod));
        if (pod != nullptr)
            continue;
        waits.push_back({.statement = Text::tr("StatefulSet %1 has not created %2").with(set.name(), id.name),
                         .next = Aim{id},
                         .isAFinding = false});
        if (set.orderedReady) // The rest wait for this one.
            break;
    }
    for (const Pod* pod : owned)
        if (pod->terminating && !wantsPod(set, pod->name())) // A scale-down goes on only once it has gone.
            waits.push_back(waitForPod(set, *pod));
    return waits;
}

Listing<Workload> setsOf(const WaitContext& context, const ObjectId& deployment, const QString& uid) {
    return context.evidence.list<Workload>({.ns = deployment.ns, .owner = uid}, resources::replicaSets);
}

/// Under Recreate, no new pod is made while an old one is left.
Waits waitsOfRecreation(const WaitContext& context, const Object& deployment) {
    Waits waits;
    for (const Workload* set : setsOf(context, deployment.id, deployment.uid).items)
        for (const Pod* pod : context.evidence.list<Pod>({.ns = set->ns(), .owner = set->uid}).items)
            if (pod->terminating && !pod->hasFinished() && set->replicaStatus.valueOr({}).wanted == 0)
                waits.push_back(
                    {.statement =
                         Text::tr("%1 makes no new pod before %2 has gone").with(deployment.id.label(), pod->name()),
                     .next = Aim::of(*pod)});
    return waits;
}

bool wasUnbound(const WaitContext& context, const StatefulSet& set, const QString& pod) {
    for (const Volume* volume : markedVolumes(context.evidence).items)
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            if (mark.claim && mark.claim->ns == set.ns() && recreatesClaim(set, pod, mark.claim->name))
                return true;
    return false;
}

/// Whether it can own pods or claims, at some remove.
bool canOwnWork(const Object& object) {
    const Resource* known = resources::known(object.id.kind);
    return known == nullptr || known->version.isEmpty() || object.as<Workload>() != nullptr ||
           object.as<BatchJob>() != nullptr || object.as<DaemonSet>() != nullptr || object.as<CronJob>() != nullptr;
}

} // namespace

/// Any owner waits for its pods and claims, and for the workloads that it has made.
Waits providers::podsOfWorkload(WaitContext& context, const Aim& aim) {
    using namespace resources;
    if (const auto* set = aim.as<StatefulSet>(Goal::Work))
        return waitsOfStatefulSet(context, *set);
    const Object* owner = aim.as<Object>(Goal::Work);
    if (owner == nullptr || !canOwnWork(*owner))
        return {};
    const ReplicaStatus* replicaStatus = replicaStatusOf(*owner);
    const bool isDeployment = owner->id.kind == deployments.kind;
    const Resources kinds = isDeployment ? Resources{&replicaSets}
                            : replicaStatus != nullptr
                                ? Resources{&pods}
                                : Resources{&statefulSets, &deployments, &daemonSets, &jobs, &pods, &claims};
    Waits waits = isDeployment && replicaStatus != nullptr && replicaStatus->recreates()
                      ? waitsOfRecreation(context, *owner)
                      : Waits();
    for (const Resource* kind : kinds) {
        const auto [dependents, gap] = context.evidence.listObjects(*kind, {.ns = owner->ns(), .owner = owner->uid});
        if (gap && (gap->reason != Gap::Reason::NotCollected || (replicaStatus != nullptr && replicaStatus->made > 0)))
            waits.push_back(Wait::notRead(*kind, *gap));
        for (const Object* each : dependents) {
            const Pod* pod = each->as<Pod>();
            if (pod == nullptr)
                waits.push_back({.statement = Text::tr("%1 waits for %2").with(owner->id.label(), each->id.label()),
                                 .next = Aim::of(*each),
                                 .isAFinding = false,
                                 .onlyIfNextIsStuck = true});
            // A ReplicaSet or a Job replaces a pod without waiting for it to go.
            else if (pod->terminating ? replicaStatus == nullptr || owner->id.kind == daemonSets.kind
                                      : pod->isLive() && isDown(context.evidence, *pod))
                waits.push_back(waitForPod(*owner, *pod));
        }
    }
    if (replicaStatus != nullptr &&
        (isDeployment ? replicaStatus->lacksReplicaSet() : replicaStatus->made < replicaStatus->wanted))
        std::ranges::move(waitsForCreation(context, *owner, *replicaStatus), std::back_inserter(waits));
    return waits;
}

Waits providers::creationOfPod(WaitContext& context, const Aim& aim) {
    const bool isAbsentPod = aim.object == nullptr && aim.id.kind == resources::pods.kind;
    const StatefulSet* set = isAbsentPod ? setThatWants(context.evidence, aim.id.ns, aim.id.name) : nullptr;
    if (set == nullptr)
        return {};
    const Link why = judgeMissingPod(context.evidence, *set, aim.id.name);
    Wait wait{.statement = why.statement,
              .advice = why.advice,
              .seen = {{why.object.value_or(set->id), why.field, why.value}},
              .since = set->created()};
    const bool isOfAQuota = wait.seen->object.kind == resources::quotas.kind;
    if (const QString sibling = siblingAwaitedBy(context.evidence, *set, aim.id.name).name; !sibling.isEmpty()) {
        const Pod* pod = context.evidence.find<Pod>(aim.id.ns, sibling).object;
        wait.next = pod != nullptr ? Aim::of(*pod) : Aim{resources::pods.id(aim.id.ns, sibling)};
        wait.isAFinding = wasUnbound(context, *set, aim.id.name);
    } else if (wait.seen->object.kind == resources::claims.kind) {
        wait.next = Aim::of(context.evidence.require<Claim>(aim.id.ns, wait.seen->object.name));
    } else if (Waits refusals = waitsForAdmission(context, *set, set->blueprint.valueOr({}).pod.labels);
               !refusals.empty() && !isOfAQuota) {
        for (Wait& each : refusals)
            each.since = std::max(each.since, set->created());
        return refusals;
    } else if (why.truth == Truth::Fails) {
        wait.cause = Cause::CreationRefused;
        wait.via = isOfAQuota ? std::vector{wait.seen->object} : std::vector<ObjectId>();
        wait.advice = Text::tr("%1 See: %2").with(why.advice, byHand("describe", wait.seen->object));
    } else {
        wait.isAFinding = wasUnbound(context, *set, aim.id.name);
    }
    return {wait};
}

/// The controller scales an old ReplicaSet down as far as it may, so a pod that is left waits for a new one.
Waits providers::newPodOfRollout(WaitContext& context, const Aim& aim) {
    const Pod* old = aim.as<Pod>(Goal::Disappear);
    const OwnerReference* setName = old != nullptr && old->isLive() ? old->controller() : nullptr;
    if (setName == nullptr || setName->kind != resources::replicaSets.kind)
        return {};
    const auto [own, gap] = context.evidence.find<Workload>(old->ns(), setName->name, resources::replicaSets);
    const OwnerReference* owner = own != nullptr ? own->controller() : nullptr;
    if (owner == nullptr || owner->kind != resources::deployments.kind)
        return {};
    const ObjectId deployment = resources::deployments.id(old->ns(), owner->name);
    const auto revisionOf = [](const Workload* set) { return set->replicaStatus.valueOr({}).revision; };
    const Workload* newest = own;
    for (const Workload* set : setsOf(context, deployment, owner->uid).items)
        newest = revisionOf(set) > revisionOf(newest) ? set : newest;
    Waits waits;
    for (const Pod* pod : newest != own ? context.evidence.list<Pod>({.ns = old->ns(), .owner = newest->uid}).items
                                        : std::vector<const Pod*>())
        if (pod->isLive() && !pod->ready)
            waits.push_back(
                {.statement = Text::tr("The rolling update of %1 keeps %2 until %3 is Ready")
                                  .with(deployment.label(), old->name(), pod->name()),
                 .next = Aim::of(*pod),
                 .advice = Text::tr("Switch the Deployment to the strategy Recreate, which stops the old pod first."),
                 .seen = {{deployment, "spec.strategy.type", "RollingUpdate"}},
                 .cycleCause = Cause::RolloutDeadlock,
                 .cycleStatement = Text::tr("The new pod %1 cannot start until the old pod %2 is gone, but the rolling "
                                            "update of %3 keeps the old pod until the new one is Ready")
                                       .with(pod->name(), old->name(), deployment.label()),
                 .incident = deployment});
    return waits;
}

} // namespace unknot
