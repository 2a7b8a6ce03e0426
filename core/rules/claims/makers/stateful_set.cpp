#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"

namespace unknot {

namespace {

Link judgeOrder(const Evidence& evidence, const Pod& pod, const StatefulSet& set) {
    const auto [name, gap] = siblingAwaitedBy(evidence, set, pod.name());
    if (gap)
        return Link::notRead(recreated, resources::pods, *gap);
    if (!name.isEmpty())
        return Link::fails(recreated, Text::tr("StatefulSet %1 would not recreate %2 while %3 is not Ready")
                                          .with(set.name(), pod.name(), name))
            .on(set.id, "spec.podManagementPolicy", "OrderedReady")
            .advising(Text::tr("Get %1 running first.").with(name));
    return Link::holds(recreated, Text::tr("StatefulSet %1 will recreate the pod and its claims").with(set.name()))
        .on(set.id, "spec.replicas", QString::number(set.replicas));
}

Link judgeSet(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    const OwnerReference* owner = statefulSetOf(pod);
    if (owner == nullptr)
        return Link::fails(recreated, Text::tr("No StatefulSet controls %1").with(pod.name())).on(pod.id);
    const auto [set, gap] = evidence.find<StatefulSet>(pod.ns(), owner->name);
    if (gap)
        return Link::notRead(recreated, resources::statefulSets, *gap);
    if (set == nullptr || set->uid != owner->uid || set->terminating)
        return Link::fails(recreated, Text::tr("StatefulSet %1 is gone or being deleted").with(owner->name))
            .on(resources::statefulSets.id(pod.ns(), owner->name), "metadata.uid", owner->uid);
    const auto ordinal = ordinalOf(pod.name(), set->name());
    if (!ordinal || !set->wantsOrdinal(*ordinal))
        return Link::fails(
                   recreated,
                   Text::tr(
                       "The ordinal of %1 is outside the range of StatefulSet %2, so the pod would not be recreated")
                       .with(pod.name(), set->name()))
            .on(set->id, "spec.replicas", QString::number(set->replicas));
    // A claim that is only named like a template's would be gone for good.
    for (const QString& claim : claims)
        if (!set->claimTemplates.contains(claim.chopped(pod.name().size() + 1)))
            return Link::fails(recreated, Text::tr("StatefulSet %1 has no template from which to recreate claim %2")
                                              .with(set->name(), claim))
                .on(set->id, "spec.volumeClaimTemplates", set->claimTemplates.join(','));
    return judgeOrder(evidence, pod, *set);
}

bool isNamedByASet(const Pod& pod, const Pod::ClaimMount& mount) {
    return mount.claim == mount.volume + '-' + pod.name();
}

} // namespace

const Maker statefulSetMaker{"StatefulSet", isNamedByASet, judgeSet};

} // namespace unknot
