#include "core/fixes/remedies/move/route.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/model/kind_names.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/finalizers.h"

namespace unknot::move {

namespace {

constexpr Rule movable = "movable";

const Object* workloadBehind(const Evidence& evidence, const Claim& claim) {
    for (const Resource* kind : std::array<const Resource*, 2>{&resources::statefulSets, &resources::deployments})
        for (const Object* workload : evidence.listObjects(*kind, {claim.ns()}).whole(*kind))
            if (workload->used(resources::claims).contains(claim.name()))
                return workload;
    return setBehind(evidence, claim);
}

/// Throws Error.
void addDisk(const Evidence& evidence, const Claim& claim, Subject& subject) {
    const ClaimBinding binding = judgeBound(evidence, claim.ns(), claim.name());
    if (binding.volume != nullptr && claim.needs.known() == nullptr)
        throw unreadable(claim.id.label(), Gap::ofFields(claim.id.kind));
    if (binding.volume != nullptr)
        subject.disks.emplace_back(&claim, binding.volume);
    else if (!claim.isUnbound() || &claim == subject.named)
        throw Error(
            Text::tr("Claim %1 has no data that could be moved: %2.").with(claim.name(), binding.link.statement));
}

std::optional<Link> objectionToPod(const Evidence& evidence, const Subject& subject) {
    const Pod& pod = *subject.pod;
    const auto fail = [&](Text statement) {
        return Link::fails(movable, std::move(statement).with(pod.name())).on(pod.id);
    };
    if (!pod.isLive())
        return fail(Text::tr("%1 has finished or is being deleted"))
            .advising(Text::tr("Plan again once it has gone or been replaced."));
    if (Maker::operatorOf(pod) != nullptr)
        return fail(Text::tr("An operator creates the claims of %1 itself, and could give the pod an empty claim "
                             "during the move"))
            .advising(Text::tr("Instead, have the operator create a new replica on the other node."));
    if (!pod.furtherNeeds.valueOr({}).otherScheduler.isEmpty())
        return fail(Text::tr("%1 uses a custom scheduler, which may start it on the old disk during the last copy"));
    const OwnerReference* controller = pod.controller();
    if (!subject.runs() || controller == nullptr)
        return std::nullopt;
    if (statefulSetOf(pod) != nullptr) {
        Link made = statefulSetMaker.judgeRecreated(evidence, pod, {});
        const auto& set = evidence.require<StatefulSet>(pod.ns(), controller->name);
        if (!made.isTrue())
            return made;
        if (set.blueprint.valueOr({}).pod.nodeName.isEmpty())
            return std::nullopt;
    } else if (controller->kind == resources::replicaSets.kind) {
        const ReplicaStatus* status =
            replicaStatusOf(evidence.requireObject(resources::replicaSets, pod.ns(), controller->name));
        if (status == nullptr || status->nodeName.isEmpty())
            return std::nullopt;
    } else {
        return fail(Text::tr("%1 belongs to neither a StatefulSet nor a Deployment"))
            .advising(Text::tr("Stop the pod, and then move its claim."));
    }
    return fail(Text::tr("The pod template of %1 sets nodeName, so nothing can stop the pod from starting on the old "
                         "disk during the last copy"));
}

std::optional<Link> objectionToClaim(const Evidence& evidence, const Subject& subject, const Route::Disk& disk,
                                     const RuleOptions& options) {
    const Claim& claim = *disk.claim;
    const auto fail = [&](Text statement, const QString& other = {}) {
        return Link::fails(movable, std::move(statement).with(claim.name(), other)).on(claim.id);
    };
    if (claim.terminating || disk.volume->terminating)
        return fail(Text::tr("Claim %1 or its volume is being deleted"))
            .advising(Text::tr("Reattach the volume to its claim first."));
    if (isLocalAndUnpinned(*disk.volume, options))
        return fail(Text::tr("The volume of claim %1 is not tied to the one node that has its data. If the move "
                             "stopped halfway, its pod could start empty on another node"))
            .advising(Text::tr("First give the volume a node affinity for the node that has its data."));
    if (disk.copy.isBlock)
        return fail(Text::tr("Claim %1 is a raw block device, and only files can be moved"));
    for (const Pod* user : usersOf(evidence, claim.id))
        if (user != subject.pod)
            return fail(Text::tr("%2 also uses claim %1, and could write to it during the move"), user->name())
                .advising(Text::tr("Delete that pod first, even if it has finished."));
    for (const QString& name : claim.finalizers)
        if (name != finalizer::claimProtection)
            return fail(Text::tr("Claim %1 could stay Terminating, because it has the finalizer %2"), name);
    const StatefulSet* set = setBehind(evidence, claim);
    for (const OwnerReference& owner : claim.owners)
        if (set == nullptr || owner.uid != set->uid)
            return fail(Text::tr("Claim %1 belongs to a %2, and Unknot cannot tell whether that owner would change it "
                                 "during the move"),
                        owner.kind.name);
    if (const auto tool = deployToolOf(claim); set == nullptr && tool && *tool != u"Helm")
        return fail(Text::tr("%2 syncs claim %1. During the move, it could recreate the claim or undo the switch to "
                             "the new volume"),
                    *tool)
            .advising(Text::tr("Suspend that sync, remove the tool's labels and annotations from the claim, and then "
                               "move the claim. The next sync adopts it again."));
    if (const Volume* rival = rivalOf(evidence, claim.id, {}))
        return rivalryOf(*rival);
    const Fullness fullness = Fullness::of(evidence, claim);
    if (fullness.usage && !fullness.sharesItsDisk() && fullness.usage->usedBytes > disk.copy.bytes)
        return fail(Text::tr("Claim %1 holds %2 of data, which would not fit on the new disk"),
                    sizeInWords(fullness.usage->usedBytes));
    if (set == nullptr)
        return std::nullopt;
    for (const ClaimNeeds& made : set->blueprint.valueOr({}).claims) {
        if (!ordinalOf(claim.name(), made.name + '-' + set->name()))
            continue;
        const auto hasMode = [&](const QString& mode) { return disk.copy.accessModes.contains(mode); };
        if (made.bytes > disk.copy.bytes)
            return fail(Text::tr("The template of claim %1 asks for %2, so the recreated claim would not bind to a "
                                 "smaller copy, and would start empty"),
                        quantityOf(made.bytes))
                .advising(Advice::ChooseSize);
        if (!std::ranges::all_of(made.accessModes, hasMode) || made.isBlock || !made.volumeName.isEmpty() ||
            made.attributesClass != disk.copy.attributesClass)
            return fail(Text::tr("The template of claim %1 asks for another kind of volume, so the recreated claim "
                                 "might not bind to the copy, and could start empty"));
    }
    return std::nullopt;
}

} // namespace

std::vector<const Pod*> usersOf(const Evidence& evidence, const ObjectId& claim) {
    std::vector<const Pod*> pods = evidence.requireAll<Pod>({.ns = claim.ns, .claim = claim.name});
    std::erase_if(pods, [](const Pod* pod) { return isScaffolding(pod->id); });
    return pods;
}

const StatefulSet* setBehind(const Evidence& evidence, const Claim& claim) {
    for (const StatefulSet* set : evidence.requireAll<StatefulSet>({claim.ns()}))
        if (ordinalOfClaim(*set, claim.name()))
            return set;
    return nullptr;
}

Subject Subject::of(const Evidence& evidence, const PlanRequest& request) {
    Subject subject{request.ns};
    if (isSpellingOf(request.kind, resources::pods)) {
        subject.pod = &evidence.require<Pod>(request.ns, request.name);
    } else if (isSpellingOf(request.kind, resources::claims)) {
        subject.named = &evidence.require<Claim>(request.ns, request.name);
        if (const auto users = usersOf(evidence, subject.named->id); !users.empty())
            subject.pod = users.front();
    } else {
        throw Error(Text::tr("Only a pod or a claim can be moved, and \"%1\" is neither.").with(request.kind));
    }
    if (subject.pod == nullptr) {
        subject.workload = workloadBehind(evidence, *subject.named);
        addDisk(evidence, *subject.named, subject);
        return subject;
    }
    QStringList names;
    for (const Pod::ClaimMount& mount : subject.pod->mounts)
        names << mount.claim;
    names.removeDuplicates();
    names.sort(); // A StatefulSet lists them in any order.
    for (const QString& name : names)
        addDisk(evidence, evidence.require<Claim>(request.ns, name), subject);
    return subject;
}

std::vector<Link> proveMovable(const Evidence& evidence, const Subject& subject, const Route& route,
                               const RuleOptions& options) {
    std::vector<Link> links;
    if (const auto objection = subject.pod != nullptr ? objectionToPod(evidence, subject) : std::nullopt)
        links.push_back(*objection);
    for (const Route::Disk& disk : route.disks)
        links.push_back(
            objectionToClaim(evidence, subject, disk, options)
                .value_or(
                    Link::holds(
                        movable,
                        Text::tr("No other pod uses claim %1, and no operator or GitOps tool is known to recreate it")
                            .with(disk.claim->name()))
                        .on(disk.claim->id)));
    return links;
}

} // namespace unknot::move
