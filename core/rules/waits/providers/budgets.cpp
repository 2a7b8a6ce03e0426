#include "core/rules/consequences/longhorn.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

/// Longhorn keeps a budget on a node's instance manager while that has something that would be lost.
Waits waitsOfLonghorn(const WaitContext& context, const Pod& manager) {
    const QString& node = manager.nodeName;
    LonghornReplicas replicas(context.evidence);
    Waits waits;
    for (const Volume* volume : context.evidence.list<Volume>().items) {
        if (volume->csiDriver != QLatin1String(longhornDriver))
            continue;
        const auto healthy = replicas.healthyReplicasOf(*volume);
        if (healthy.empty() || std::ranges::count(healthy, node, &LonghornReplica::node) < std::ssize(healthy))
            continue;
        waits.push_back(
            {.statement = Text::tr("Node %1 has the last healthy replica of volume %2 (claim %3/%4), so Longhorn's "
                                   "PodDisruptionBudget blocks the eviction of its instance manager")
                              .with(node, volume->name(), volume->claimRef.ns, volume->claimRef.name),
             .cause = Cause::Budget,
             .via = {volume->id},
             .advice = Text::tr("That replica is the only copy of this data. First have Longhorn copy it to another "
                                "node. Longhorn then removes the budget by itself: %1")
                           .with(byHand({"patch", "nodes.longhorn.io/" + node, "-n", manager.ns(), "--type=merge", "-p",
                                         R"({"spec":{"allowScheduling":false,"evictionRequested":true}})"})),
             .seen = {{healthy.front()->id, "spec.nodeID", node}}});
    }
    if (!waits.empty())
        return waits;
    if (const auto gap = context.evidence.list<LonghornReplica>({manager.ns()}).gap)
        return {Wait::notRead(resources::longhornReplicas, *gap)};
    return {{.statement =
                 Text::tr("Longhorn's PodDisruptionBudget blocks the eviction of its instance manager from node %1")
                     .with(node),
             .cause = Cause::Budget,
             .advice = Text::tr("Longhorn removes the budget once no volume is attached to that node, and undoes any "
                                "edit of the budget. First move the pods that use Longhorn volumes off the node, and "
                                "detach any volume that was attached by hand.")}};
}

bool selectsAPrimary(const Budget& budget) {
    return std::ranges::any_of(budget.selector.value_or(Selector()).requirements, [](const Requirement& each) {
        return each.key.contains(u"role", Qt::CaseInsensitive) &&
               (each.values.contains("primary") || each.values.contains("master") || each.values.contains("leader"));
    });
}

Wait waitForPrimary(const WaitContext& context, const Budget& budget, const Pod& primary) {
    Wait wait{.statement = Text::tr("%1 blocks the eviction of %2 for as long as that pod is the primary")
                               .with(budget.id.label(), primary.name()),
              .cause = Cause::Budget,
              .advice = Text::tr("Adding a replica is not enough. Have the operator switch over to a member on another "
                                 "node, and the drain continues.")};
    const QString name = primary.labels.value("cnpg.io/cluster");
    const CnpgCluster* cluster =
        name.isEmpty() ? nullptr : context.evidence.find<CnpgCluster>(primary.ns(), name).object;
    if (cluster == nullptr)
        return wait;
    wait.via = {cluster->id};
    if (cluster->instances < 2)
        wait.advice =
            Text::tr("It is the only instance. Raise spec.instances to 2, and the operator switches over. Or set "
                     "spec.enablePDB to false, and the database is down during the drain: %1")
                .with(byHand("edit", cluster->id));
    else if (cluster->readyInstances < 2)
        wait.advice = Text::tr(
            "No other instance is Ready, so the operator cannot switch over. Get another instance Ready first.");
    return wait;
}

/// Whether one more pod like this would become Ready, as far as the scheduler and its disks tell.
bool canHaveASibling(WaitContext& context, const Pod& pod) {
    const OwnerReference* owner = pod.controller();
    if (owner == nullptr || (owner->kind != resources::statefulSets.kind && owner->kind != resources::replicaSets.kind))
        return false;
    const StatefulSet* set = owner->kind == resources::statefulSets.kind
                                 ? context.evidence.find<StatefulSet>(pod.ns(), owner->name).object
                                 : nullptr;
    IncomingPod sibling{resources::pods.id(pod.ns(), set != nullptr ? set->podName(set->replicas) : QString()),
                        pod.needs()};
    for (const Pod::ClaimMount& mount : pod.mounts) {
        if (auto needs = set != nullptr ? claimFromTemplate(*set, sibling.id.name, mount.volume + '-' + sibling.id.name)
                                        : std::nullopt)
            sibling.unbound.push_back({*needs});
        else
            sibling.addClaim(context.evidence, mount.claim, context.doubts());
    }
    const auto isShared = [](const IncomingPod::BoundClaim& each) { return each.volume->attachesToManyNodes(); };
    return std::ranges::all_of(sibling.bound, isShared) && context.scheduler().find(sibling).node != nullptr;
}

} // namespace

Waits waitsOfTightBudget(WaitContext& context, const Budget& budget) {
    const auto pods = context.evidence.list<Pod>({budget.ns(), budget.selector.value_or(Selector())}).items;
    const auto pod = std::ranges::find_if(pods, &Pod::isLive);
    if (pod != pods.end() && (*pod)->labels.value("longhorn.io/component") == u"instance-manager")
        return waitsOfLonghorn(context, **pod);
    if (pod != pods.end() && selectsAPrimary(budget))
        return {waitForPrimary(context, budget, **pod)};
    const int least = budget.minAvailable.valueOr(0);
    const bool wouldScalingHelp = least > 0 && pod != pods.end() && canHaveASibling(context, **pod);
    const QString edit = byHand("edit", budget.id);
    return {
        {.statement =
             Text::tr("%1 allows no eviction even with every pod Ready: it requires %2 of %3 to stay available")
                 .with(budget.id.label(), QString::number(budget.desiredHealthy), QString::number(budget.expectedPods)),
         .cause = Cause::Budget,
         .advice =
             wouldScalingHelp
                 ? Text::tr("Scale up to %1 replicas, or loosen the budget for the drain: %2")
                       .with(QString::number(least + 1), edit)
                 : Text::tr("Loosen the budget for the drain, since a further replica would not help: %1").with(edit),
         .seen = {{budget.id, "status.desiredHealthy", QString::number(budget.desiredHealthy)}}}};
}

} // namespace unknot
