#include "core/fixes/remedies/grow/parts.h"

#include "core/rules/claims/size_field.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/quotas_and_dry_runs.h"
#include "core/rules/waits/wait.h"

namespace unknot::grow {

namespace {

Link judgeUnmanaged(const Evidence& evidence, const Object& object) {
    constexpr Rule rule = "no-operator";
    if (const auto field = sizeFieldOf(evidence, object))
        return Link::fails(rule, Text::tr("An operator decides the size of %1").with(object.id.label()))
            .on(object.id, "metadata.ownerReferences")
            .advising(Text::tr("Raise the size where the operator reads it: %1.").with(*field));
    return Link::holds(rule, Text::tr("No operator is known to decide the size of %1").with(object.id.label()))
        .on(object.id, "metadata.ownerReferences");
}

Link judgeExpandable(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "expandable";
    if (claim.terminating)
        return Link::fails(rule, Text::tr("%1 is being deleted").with(claim.id.label()))
            .on(claim.id)
            .advising(Advice::ReattachClaim);
    const auto [bound, same, volume] = judgeBound(evidence, claim.ns(), claim.name());
    if (volume == nullptr)
        return bound;
    const QString name = claim.needs.valueOr({}).className;
    const Text copy = Text::tr("Enlarge the disk itself, or copy the data to a larger claim.");
    // A provisioner that is no CSI driver may still have a resizer of its own, but only its maker knows.
    if (volume->driver().isEmpty())
        return Link::fails(rule,
                           Text::tr("No CSI driver serves volume %1, so nothing would enlarge it").with(volume->name()))
            .on(volume->id, "spec.csi")
            .advising(copy);
    const auto [storageClass, gap] = name.isEmpty() ? Lookup<StorageClass>() : evidence.find<StorageClass>({}, name);
    if (gap || (storageClass != nullptr && storageClass->allowsExpansion.known() == nullptr))
        return Link::notRead(rule, resources::storageClasses,
                             gap.value_or(Gap::ofFields(resources::storageClasses.kind)));
    if (storageClass == nullptr)
        return Link::fails(rule, Text::tr("Claim %1 has no StorageClass, or its class does not exist, so the API "
                                          "server will not let it grow")
                                     .with(claim.name()))
            .on(claim.id, "spec.storageClassName", name)
            .advising(copy);
    if (!storageClass->allowsExpansion.valueOr(false))
        return Link::fails(rule, Text::tr("StorageClass %1 allows no expansion").with(name))
            .on(storageClass->id, "allowVolumeExpansion", "false")
            .advising(Text::tr("If the driver %1 can expand volumes, allow expansion in the StorageClass: %2")
                          .with(volume->driver(),
                                byHand("patch", storageClass->id, {"-p", R"({"allowVolumeExpansion":true})"})));
    return Link::holds(rule, Text::tr("StorageClass %1 allows expansion").with(name))
        .on(storageClass->id, "allowVolumeExpansion", "true");
}

Link judgeNoShrinking(const Evidence& evidence, const Subject& subject) {
    constexpr Rule rule = "no-shrinking";
    const Text advice = Text::tr("Kubernetes cannot shrink a volume. Name a larger size.");
    if (subject.set != nullptr && subject.bytes < subject.bytesOfTemplate)
        return Link::fails(rule, Text::tr("The template %1 asks for %2 already")
                                     .with(subject.claimTemplate, quantityOf(subject.bytesOfTemplate)))
            .on(subject.set->id, "spec.volumeClaimTemplates")
            .advising(advice);
    for (const Claim* claim : subject.claims) {
        const double asked = claim->needs.valueOr({}).bytes;
        if (const double has = claim->size.valueOr({}).bytes; !subject.setId && has > subject.bytes)
            return Link::fails(rule, Text::tr("Claim %1 has %2 already").with(claim->name(), quantityOf(has)))
                .on(claim->id, "status.capacity.storage", quantityOf(has))
                .advising(advice);
        if (asked <= subject.bytes)
            continue;
        // A member that has been grown further alone stays as it is.
        const bool isLowered = subject.resizes(*claim);
        if (isLowered ? Growth::of(evidence, *claim).stage != Growth::Stage::Infeasible : !subject.setId)
            return Link::fails(rule, Text::tr("Claim %1 asks for %2 already").with(claim->name(), quantityOf(asked)))
                .on(claim->id, "spec.resources.requests.storage", quantityOf(asked))
                .advising(
                    isLowered
                        ? Text::tr(
                              "A requested size can be lowered only after the driver has rejected it as infeasible.")
                        : advice);
    }
    return Link::holds(rule, Text::tr("No volume is made smaller"));
}

Link judgeLimitRanges(const Evidence& evidence, const QString& ns, double bytes) {
    constexpr Rule rule = "within-limits";
    const auto [ranges, gap] = evidence.list<LimitRange>({ns});
    for (const LimitRange* range : ranges)
        for (const LimitRange::Limit& limit : range->limits)
            if (const double most = limit.most.value("storage", bytes);
                limit.type == u"PersistentVolumeClaim" && bytes > most)
                return Link::fails(
                           rule,
                           Text::tr("LimitRange %1 lets a claim have at most %2").with(range->name(), quantityOf(most)))
                    .on(range->id, "spec.limits")
                    .advising(Text::tr("Raise that limit first."));
    return gap ? Link::notRead(rule, resources::limitRanges, *gap)
               : Link::holds(rule, Text::tr("No LimitRange is in the way"));
}

/// The old StatefulSet gives its place back, which is not enough under a quota that is overdrawn.
std::optional<Link> objectionOfACount(const Evidence& evidence, const QString& ns) {
    const QString count = "count/statefulsets.apps";
    for (const Quota* quota : evidence.list<Quota>({ns}).items)
        if (quota->hard.contains(count) && quota->used.value(count) > quota->hard.value(count))
            return Link::fails("within-quota",
                               Text::tr("The namespace already has more StatefulSets than ResourceQuota %1 allows, so "
                                        "the recreated one would be refused")
                                   .with(quota->name()))
                .on(quota->id, "status.hard[" + count + ']', QString::number(quota->hard.value(count)))
                .advising(Text::tr("Raise that quota first."));
    return std::nullopt;
}

std::optional<Text> unrestOf(const StatefulSet& set, const std::vector<const Pod*>& pods) {
    const QString revision = set.blueprint.valueOr({}).revision;
    if (!set.finalizers.isEmpty())
        return Text::tr("has the finalizer %1, which could keep it from being replaced").with(set.finalizers.first());
    if (set.controller() != nullptr)
        return Text::tr("is controlled by %1 %2").with(set.controller()->kind.name, set.controller()->name);
    if (set.observedGeneration.valueOr(0) < set.generation.valueOr(0))
        return Text::tr("has a change that its controller has not processed yet");
    for (const Pod* pod : pods) {
        if (!wantsPod(set, pod->name()))
            return Text::tr("is scaling down, and %1 is still there").with(pod->name());
        if (pod->labels.value("controller-revision-hash") != revision)
            return Text::tr("is in a rollout, and %1 still has an older version").with(pod->name());
    }
    // A missing pod below the partition would come back as the older version.
    const QString current = set.currentRevision.valueOr(revision);
    if (current != revision && std::cmp_less(pods.size(), set.replicas))
        return Text::tr("is in a rollout, and lacks a pod");
    return std::nullopt;
}

} // namespace

bool Subject::resizes(const Claim& claim) const {
    return claim.needs.valueOr({}).bytes != bytes && claim.size.valueOr({}).bytes < bytes;
}

Link judgeAtRest(const Evidence& evidence, const StatefulSet& set) {
    constexpr Rule rule = "at-rest";
    const auto [pods, gap] = evidence.list<Pod>({.ns = set.ns(), .owner = set.uid});
    if (gap)
        return Link::notRead(rule, resources::pods, *gap);
    if (const auto unrest = unrestOf(set, pods))
        return Link::fails(rule, Text::tr("%1 %2").with(set.id.label(), *unrest))
            .on(set.id)
            .advising(Text::tr(
                "Replacing the StatefulSet now could restart its pods. Each claim can still be grown by itself."));
    return Link::holds(
               rule,
               Text::tr("All pods of %1 run its current revision, so recreating the StatefulSet restarts none of them")
                   .with(set.id.label()))
        .on(set.id, "status.updateRevision", set.blueprint.valueOr({}).revision);
}

std::vector<Link> proveGrowth(const Evidence& evidence, const Subject& subject) {
    std::vector<const Claim*> resized;
    std::ranges::copy_if(subject.claims, std::back_inserter(resized),
                         [&](const Claim* each) { return subject.resizes(*each); });
    std::vector<Link> proof{judgeNoShrinking(evidence, subject)};
    if (resized.empty() && !subject.replacesItsSet())
        return proof;
    const Object& target = subject.set != nullptr ? static_cast<const Object&>(*subject.set) : *resized.front();
    proof.push_back(judgeUnmanaged(evidence, target));
    for (const Claim* claim : resized)
        if (Link link = judgeExpandable(evidence, *claim);
            link.object != proof.back().object || link.rule != proof.back().rule)
            proof.push_back(std::move(link));
    const auto overdrawn = subject.replacesItsSet() ? objectionOfACount(evidence, target.ns()) : std::nullopt;
    proof.push_back(overdrawn.value_or(judgeQuotasOnGrowing(evidence, target.ns(), resized, subject.bytes)));
    proof.push_back(judgeLimitRanges(evidence, target.ns(), subject.bytes));
    if (subject.replacesItsSet())
        proof.push_back(judgeAtRest(evidence, *subject.set));
    return proof;
}

} // namespace unknot::grow
