#include "core/claims/replacement.h"

#include "core/claims/group.h"
#include "core/claims/storage.h"

namespace unknot {

namespace {

Link judgeOrder(const Evidence& evidence, const Pod& pod, const StatefulSet& set, int ordinal) {
    constexpr Rule rule{"recreated", RuleSet::V1};
    for (int lower = set.firstOrdinal; set.orderedReady && lower < ordinal; ++lower) {
        const QString name = set.name() + '-' + QString::number(lower);
        const auto [sibling, gap] = evidence.find<Pod>(pod.ns(), name);
        if (gap)
            return Link::notRead(rule, resources::pods, *gap);
        if (sibling == nullptr || !sibling->ready || !sibling->isLive())
            return Link::fails(rule, Text::tr("StatefulSet %1 would not recreate %2 while %3 is not Ready")
                                         .with(set.name(), pod.name(), name))
                .on(set.id, "spec.podManagementPolicy", "OrderedReady")
                .advising(Text::tr("Get %1 running first.").with(name));
    }
    return Link::holds(rule, Text::tr("StatefulSet %1 will recreate the pod and its claims").with(set.name()))
        .on(set.id, "spec.replicas", QString::number(set.replicas));
}

Link judgeRecreated(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    constexpr Rule rule{"recreated", RuleSet::V1};
    const OwnerReference* owner = statefulSetOf(pod);
    if (owner == nullptr)
        return Link::fails(rule, Text::tr("No StatefulSet controls %1").with(pod.name())).on(pod.id);
    const auto [set, gap] = evidence.find<StatefulSet>(pod.ns(), owner->name);
    if (gap)
        return Link::notRead(rule, resources::statefulSets, *gap);
    if (set == nullptr || set->uid != owner->uid || set->terminating)
        return Link::fails(rule, Text::tr("StatefulSet %1 is gone or being deleted").with(owner->name))
            .on(resources::statefulSets.id(pod.ns(), owner->name), "metadata.uid", owner->uid);
    const auto ordinal = ordinalOf(pod.name(), set->name());
    if (!ordinal || !set->wantsOrdinal(*ordinal))
        return Link::fails(rule, Text::tr("%1 is outside the range of StatefulSet %2").with(pod.name(), set->name()))
            .on(set->id, "spec.replicas", QString::number(set->replicas));
    // A claim that is only named like a template's would be gone for good.
    for (const QString& claim : claims)
        if (!set->claimTemplates.contains(claim.chopped(pod.name().size() + 1)))
            return Link::fails(rule, Text::tr("StatefulSet %1 has no template from which to recreate claim %2")
                                         .with(set->name(), claim))
                .on(set->id, "spec.volumeClaimTemplates", set->claimTemplates.join(','));
    return judgeOrder(evidence, pod, *set, *ordinal);
}

constexpr Rule freeToGo{"free-to-go", RuleSet::V2};

Link judgeFreeToGo(const Evidence& evidence, const Pod& pod, const QString& claim, const Volume& volume) {

    if (volume.terminating)
        return Link::fails(freeToGo,
                           Text::tr("Volume %1 is being deleted, so it would go with claim %2 in spite of Retain")
                               .with(volume.name(), claim))
            .on(volume.id, "metadata.finalizers", volume.finalizers.join(','))
            .advising(Text::tr("That deletion cannot be taken back. Save the volume's YAML and set Retain, then delete "
                               "the claim by hand."));
    const auto [users, gap] = evidence.list<Pod>({.ns = pod.ns(), .claim = claim});
    if (gap)
        return Link::notRead(freeToGo, resources::pods, *gap);
    // Kubernetes keeps a claim for as long as any pod with a node names it, even a finished one.
    for (const Pod* user : users)
        if (user->id != pod.id && !user->nodeName.isEmpty())
            return Link::fails(
                       freeToGo,
                       Text::tr("%1 also mounts claim %2, which would stay Terminating").with(user->name(), claim))
                .on(user->id, "spec.volumes", claim)
                .advising(Text::tr("Let that pod finish its work, and delete it first."));
    return Link::holds(freeToGo,
                       Text::tr("No other pod holds claim %1, and its volume is not being deleted").with(claim))
        .on(volume.id);
}

} // namespace

std::vector<Link> proveReplaceable(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    std::vector<Link> links{judgeRecreated(evidence, pod, claims)};
    if (!evidence.applies(freeToGo))
        return links;
    for (const QString& claim : claims)
        if (const Volume* volume = judgeBound(evidence, pod.ns(), claim).volume)
            links.push_back(judgeFreeToGo(evidence, pod, claim, *volume));
    return links;
}

} // namespace unknot
