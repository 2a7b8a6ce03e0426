#include "core/rules/claims/maker.h"
#include "core/rules/deploys/tools.h"

namespace unknot {

namespace {

void withdrawPod(Changes& changes, const ObjectId& pod) {
    changes.deleted.push_back(pod);
    changes.withdrawn.insert(pod);
}

/// Under whenScaled: Delete, the controller hands a claim to its pod, and the garbage collector takes both.
void condemn(Changes& changes, const StatefulSet& set, const Claim& claim, int ordinal) {
    const QString name = set.name() + '-' + QString::number(ordinal);
    const Pod* pod = changes.snapshot.find<Pod>(set.ns(), name).object;
    const auto isOfTheSet = [&](const OwnerReference& owner) {
        return owner.uid == set.uid || (pod != nullptr && owner.uid == pod->uid);
    };
    if (pod != nullptr && std::ranges::all_of(claim.owners, isOfTheSet))
        changes.edit(claim).owners = {{resources::pods.kind, "v1", name, pod->uid}};
    else if (pod != nullptr)
        changes.removePerhaps(
            claim.id,
            Text::tr("%1 scales down, which deletes claims (whenScaled: Delete), but this claim also has another owner")
                .with(set.id.label()));
    else if (set.wantsOrdinal(ordinal)) // Any other was left by an earlier scale-down, and stays.
        changes.removePerhaps(claim.id, Text::tr("%1 scales down, which deletes the claims of removed pods "
                                                 "(whenScaled: Delete), and pod %2 may exist by then")
                                            .with(set.id.label(), name));
}

} // namespace

void rescale(Changes& changes, const StatefulSet& set, const StatefulSet& wanted) {
    StatefulSet& after = changes.edit(set);
    after.replicas = wanted.replicas;
    after.firstOrdinal = wanted.firstOrdinal;
    after.whenScaled = wanted.whenScaled;
    bool shrinks = set.replicas > 0 &&
                   (!after.wantsOrdinal(set.firstOrdinal) || !after.wantsOrdinal(set.firstOrdinal + set.replicas - 1));
    const auto [pods, gap] = changes.snapshot.list<Pod>({.ns = set.ns(), .owner = set.uid});
    for (const Pod* pod : pods) {
        if (const auto ordinal = ordinalOf(pod->name(), set.name()); ordinal && !after.wantsOrdinal(*ordinal)) {
            withdrawPod(changes, pod->id);
            shrinks = true;
        }
    }
    if (!shrinks)
        return;
    if (const QString* policy = changes.doubts.field(after.whenScaled, resources::statefulSets);
        policy == nullptr || *policy != u"Delete")
        return;
    changes.doubts.note(resources::pods, gap);
    for (const Claim* claim : changes.doubts.items(changes.snapshot.list<Claim>({set.ns()})))
        if (const auto ordinal = ordinalOfClaim(set, claim->name()); ordinal && !after.wantsOrdinal(*ordinal))
            condemn(changes, set, *claim, *ordinal);
}

void scale(Changes& changes, const Object& workload, int replicas) {
    if (const auto* set = workload.as<StatefulSet>()) {
        StatefulSet wanted = *set;
        wanted.replicas = replicas;
        return rescale(changes, *set, wanted);
    }
    if (workload.as<Workload>() == nullptr)
        throw Error(Text::tr("Unknot can scale a StatefulSet, a Deployment or a ReplicaSet, and %1 is none of these.")
                        .with(workload.id.label()));
    Objects owners =
        changes.snapshot.listObjects(resources::replicaSets, {.ns = workload.ns(), .owner = workload.uid}).items;
    owners.push_back(&workload);
    std::vector<const Pod*> pods;
    for (const Object* owner : owners)
        std::ranges::copy_if(
            changes.doubts.items(changes.snapshot.list<Pod>({.ns = workload.ns(), .owner = owner->uid})),
            std::back_inserter(pods), &Pod::isLive);
    if (std::ssize(pods) <= replicas)
        return;
    for (const Pod* pod : pods) {
        if (replicas == 0)
            withdrawPod(changes, pod->id);
        else
            changes.removePerhaps(
                pod->id, Text::tr("%1 scales down, and may remove pod %2").with(workload.id.label(), pod->name()));
    }
}

} // namespace unknot
