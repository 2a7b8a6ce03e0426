#include "core/model/annotations.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/size_field.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

Text adviceOnKept(const Volume& volume) {
    return volume.annotations.contains(annotation::retainedLate)
               ? Text::tr("The volume was set to Retain only after it became Released, so erasing may have begun. "
                          "Check the disk before you reattach it.")
               : Text::tr("The volume is kept with its data, since it is set to Retain. Reattach it to this claim.");
}

Waits waitsOfNamedVolume(const WaitContext& context, const Claim& claim) {
    const ObjectId id = resources::volumes.id({}, claim.volumeName);
    const auto [volume, gap] = context.evidence.find<Volume>({}, claim.volumeName);
    if (gap)
        return {Wait::notRead(resources::volumes, *gap, {id})};
    if (volume == nullptr)
        return {{.statement = Text::tr("Claim %1 names volume %2, which does not exist").with(claim.name(), id.name),
                 .cause = Cause::VolumeLost,
                 .via = {id},
                 .advice = Text::tr("If the disk still exists, create a PersistentVolume of that name for it, set to "
                                    "Retain. The claim then binds again. Only if the data is gone or not needed, "
                                    "delete the claim and then its pod: %1")
                               .with(byHand("delete", claim.id)),
                 .seen = {{claim.id, "spec.volumeName", id.name}}}};
    const auto& [ns, name, uid] = volume->claimRef;
    const Wait::Seen reference{id, "spec.claimRef", ns + '/' + name + '/' + uid};
    if (uid == claim.uid)
        return {};
    const bool isReserved = uid.isEmpty() && ns == claim.ns() && name == claim.name();
    if (isReserved && claim.phase.valueOr({}) == u"Lost")
        return {
            {.statement =
                 Text::tr(
                     "Claim %1 was bound before, so it stays Lost until the claimRef of volume %2 has the claim's UID")
                     .with(claim.name(), id.name),
             .cause = Cause::VolumeReleased,
             .via = {id},
             .advice = adviceOnKept(*volume),
             .seen = reference,
             .candidates = {volume}}};
    if (isReserved || name.isEmpty()) {
        const ClaimNeeds needs = claim.needs.valueOr({});
        Wait wait{.statement =
                      Text::tr("Claim %1 names volume %2, but they have not been bound").with(claim.name(), id.name),
                  .via = {id},
                  .advice = Text::tr("Compare the claim with the volume: %1").with(byHand("describe", id)),
                  .mismatches = mismatchesOf(*volume, needs, needs.className)};
        if (wait.mismatches.empty())
            return {wait};
        std::vector<Text> differences;
        differences.reserve(wait.mismatches.size());
        for (const Mismatch& each : wait.mismatches)
            differences.push_back(each.words);
        wait.statement =
            Text::tr("Claim %1 names volume %2, but %3").with(claim.name(), id.name, Text::join(differences, "; "));
        wait.cause = Cause::NoCapacity;
        wait.advice = Text::tr("The claim has never been bound, so deleting it costs no data. Create it again so that "
                               "it matches the volume, or edit the volume to match the claim: %1")
                          .with(byHand("edit", id));
        if (volume->shape.valueOr({}).className.isEmpty() && !needs.className.isEmpty())
            wait.advice =
                Text::tr("%1 A claim gets the default class unless it says storageClassName: \"\".").with(wait.advice);
        return {wait};
    }
    if (const Claim* other = context.evidence.find<Claim>(ns, name).object;
        uid.isEmpty() || (other != nullptr && other->uid == uid))
        return {{.statement = Text::tr("Claim %1 names volume %2, which belongs to claim %3/%4")
                                  .with(claim.name(), id.name, ns, name),
                 .via = {id},
                 .advice = Text::tr("A volume can be bound to only one claim. Give this claim a volume of its own."),
                 .seen = reference,
                 .mismatches = {
                     {id, Mismatch::Reason::Taken, Text::tr("%1 belongs to claim %2/%3").with(id.name, ns, name)}}}};
    return {{.statement = Text::tr("Claim %1 names volume %2, whose claimRef still has the UID of an earlier claim")
                              .with(claim.name(), id.name),
             .cause = Cause::VolumeReleased,
             .via = {id},
             .advice =
                 volume->isRetained()
                     ? adviceOnKept(*volume)
                     : Text::tr(
                           "The volume's reclaim policy is %1, so erasing may have begun. Set it to Retain at once: %2")
                           .with(volume->reclaimPolicy,
                                 byHand("patch", id, {"-p", R"({"spec":{"persistentVolumeReclaimPolicy":"Retain"}})"})),
             .seen = reference,
             .candidates = {volume}}};
}

Text adviceOnClass(const WaitContext& context, const Claim& claim, const QString& className) {
    const std::vector<const StorageClass*> classes = context.evidence.list<StorageClass>().items;
    QStringList names;
    for (const StorageClass* each : classes)
        names << each->name();
    const Text known = Text::tr("The claim holds no data yet. The cluster's classes are: %1.")
                           .with(names.isEmpty() ? Text::tr("none") : Text(names.join(", ")));
    const Text anew =
        (templateOf(context.evidence, claim).first != nullptr
             ? Text::tr(
                   "Or name a class in the StatefulSet's manifest. A claim template cannot be edited, so delete the "
                   "StatefulSet with --cascade=orphan, deploy it again, and then delete the claim and its pod.")
             : Text::tr("Or name a class in the claim's manifest, delete the claim, and deploy it again."));
    const bool hasADefault =
        std::ranges::any_of(classes, [](const StorageClass* each) { return each->provisioning.valueOr({}).isDefault; });
    Text step = Text::tr("Create the missing StorageClass, and the claim binds by itself.");
    if (className.isEmpty() && (!claim.needs.valueOr({}).takesDefaultClass || hasADefault))
        step = Text::tr("Create a PersistentVolume that fits the claim and has no class.");
    else if (className.isEmpty() && classes.empty())
        step = Text::tr(
            "Install a storage driver with a default class. From Kubernetes 1.26, the claim then binds by itself.");
    else if (className.isEmpty())
        step = Text::tr("None of them is the default. Make one the default, and from Kubernetes 1.26 the claim binds "
                        "by itself: %1")
                   .with(byHand("annotate",
                                classes.size() == 1 ? classes.front()->id : resources::storageClasses.id({}, "NAME"),
                                {"storageclass.kubernetes.io/is-default-class=true"}));
    return Text::join({known, step, anew}, " ");
}

Wait waitForClass(const WaitContext& context, const Claim& claim, const QString& className) {
    return {.statement =
                className.isEmpty()
                    ? Text::tr("Claim %1 names no StorageClass, and no free volume fits it").with(claim.name())
                    : Text::tr("Claim %1 names StorageClass %2, which does not exist").with(claim.name(), className),
            .cause = Cause::NoClass,
            .via = className.isEmpty() ? std::vector<ObjectId>()
                                       : std::vector{resources::storageClasses.id({}, className)},
            .advice = adviceOnClass(context, claim, className),
            .seen = {{claim.id, "spec.storageClassName", className}}};
}

Waits waitsOfSelectedNode(const WaitContext& context, const Claim& claim) {
    const QString name = claim.selectedNode();
    const auto [node, gap] = context.evidence.find<Node>({}, name);
    if (gap)
        return {Wait::notRead(resources::nodes, *gap)};
    if (node != nullptr && node->isDown())
        return {waitForDownNode(context, *node, Text::tr("claim %1 waits for a disk there").with(claim.name()))};
    if (node != nullptr)
        return {};
    return {{.statement = Text::tr("Claim %1 waits for a disk on node %2, which is gone").with(claim.name(), name),
             .cause = Cause::SelectedNodeGone,
             .advice = Text::tr("The claim holds no data yet. Remove its annotation "
                                "volume.kubernetes.io/selected-node, and the scheduler chooses a node again."),
             .seen = {{claim.id, QString("metadata.annotations[") + annotation::selectedNode + ']', name}}}};
}

/// Only the scheduler starts the binding of such a claim. Without a pod, it is meant to wait.
Waits waitsOfConsumer(const WaitContext& context, const Claim& claim) {
    auto [pods, gap] = context.evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()});
    if (const OwnerReference* owner = claim.controller();
        pods.empty() && owner != nullptr && owner->kind == resources::pods.kind)
        if (const Pod* pod = context.evidence.find<Pod>(claim.ns(), owner->name).object;
            pod != nullptr && claimsOf(*pod).contains(claim.name()))
            pods.push_back(pod);
    Waits waits;
    for (const Pod* pod : pods) {
        if (pod->isLive() && pod->nodeName.isEmpty())
            waits.push_back(
                {.statement = Text::tr("Claim %1 binds only once %2 has a node").with(claim.name(), pod->name()),
                 .next = Aim::of(*pod),
                 .isAFinding = false});
        else if (pod->isLive())
            waits.push_back(
                {.statement = Text::tr("Claim %1 waits for the scheduler, which %2 bypasses with spec.nodeName")
                                  .with(claim.name(), pod->name()),
                 .advice = Text::tr("Remove spec.nodeName, and choose the node with a nodeSelector on "
                                    "kubernetes.io/hostname instead."),
                 .seen = {{pod->id, "spec.nodeName", pod->nodeName}}});
    }
    if (gap && gap->reason != Gap::Reason::NotCollected)
        waits.push_back(Wait::notRead(resources::pods, *gap));
    return waits;
}

Waits waitsOfUnbound(WaitContext& context, const Claim& claim) {
    const bool isSelected = !claim.selectedNode().isEmpty();
    if (Waits waits = isSelected ? waitsOfSelectedNode(context, claim) : Waits(); !waits.empty())
        return waits;
    if (claim.needs.known() == nullptr)
        return {Wait::notRead(resources::claims, Gap::ofFields(claim.id.kind))};
    ClaimNeeds needs = *claim.needs.known();
    needs.takesDefaultClass = false; // Admission, or the binder, would have written it into the claim.
    const VolumeSource source = context.volumes().sourceOf(claim.ns(), needs);
    const StorageClass* storageClass = source.storageClass;
    if (storageClass != nullptr && storageClass->waitsForConsumer && !isSelected)
        return waitsOfConsumer(context, claim);
    if (source.reserved != nullptr || !source.free.empty())
        return {{.statement = Text::tr("A volume fits claim %1, but they have not been bound").with(claim.name()),
                 .advice = Text::tr("Check kube-controller-manager, and the claim's Events: %1")
                               .with(byHand("describe", claim.id))}};
    if (storageClass != nullptr && !storageClass->provisioning.valueOr({}).provisioner.isEmpty())
        return {waitForProvisioner(context, claim, *storageClass)};
    if (const auto released = context.releasedFrom(claim.ns(), claim.name()); !released.empty())
        return {waitForNamesake(claim.id, released)};
    for (const auto& [resource, gap] :
         source.doubts.entries()) // A file without a volume is as likely from a cluster without one.
        if (resource != &resources::volumes || storageClass != nullptr || gap.reason != Gap::Reason::NotCollected)
            return {Wait::notRead(*resource, gap)};
    Wait wait = storageClass == nullptr
                    ? waitForClass(context, claim, source.className)
                    : Wait{.statement = Text::tr("StorageClass %1 has no provisioner, and no free volume fits claim %2")
                                            .with(source.className, claim.name()),
                           .cause = Cause::NoCapacity,
                           .advice = Text::tr("Create a PersistentVolume of that class with at least %1, and with the "
                                              "claim's access modes and volume mode. See: %2")
                                         .with(sizeInWords(needs.bytes), byHand({"get", "pv"}))};
    addMismatches(context, needs, {}, wait);
    return {wait};
}

Wait waitForMissingClaim(WaitContext& context, const Pod& pod, const QString& name) {
    const ObjectId id = resources::claims.id(pod.ns(), name);
    const auto released = context.releasedFrom(id.ns, name);
    const auto isReserved = [&](const Volume* each) {
        return each->claimRef.ns == id.ns && each->claimRef.name == name;
    };
    const auto unclaimed = context.evidence.list<Volume>({.only = Only::UnclaimedVolumes}).items;
    const auto reserved = std::ranges::find_if(unclaimed, isReserved);
    Wait wait{.statement = Text::tr("%1 mounts claim %2, which does not exist").with(pod.name(), name),
              .via = {id},
              .advice = Text::tr("Create the claim, or correct its name in the pod's template.")};
    if (const StatefulSet* set = setThatWants(context.evidence, pod.ns(), pod.name());
        set != nullptr && recreatesClaim(*set, pod.name(), name)) {
        wait.advice = Text::tr("The new claim will start empty unless a volume is reserved for it. Delete the pod, and "
                               "its StatefulSet creates the pod and the claim again: %1")
                          .with(byHand("delete", pod.id));
    } else if (reserved != unclaimed.end() && released.empty()) {
        wait.cause = Cause::VolumeReleased;
        wait.via.push_back((*reserved)->id);
        wait.candidates = {*reserved};
        wait.advice =
            Text::tr("Volume %1 is reserved for this claim. Reattach the volume, which also creates the claim.")
                .with((*reserved)->name());
    } else if (!released.empty()) {
        const Wait namesake = waitForNamesake(id, released);
        wait.cause = namesake.cause;
        wait.via.push_back(namesake.via.back());
        wait.candidates = released;
        if (reserved != unclaimed.end())
            wait.candidates.push_back(*reserved);
        wait.advice = Text::tr("%1. %2").with(namesake.statement, namesake.advice);
    }
    return wait;
}

} // namespace

Wait waitForNamesake(const ObjectId& claim, const std::vector<const Volume*>& released) {
    QStringList names;
    for (const Volume* volume : released)
        names << volume->name();
    return {.statement =
                Text::tr("Claim %1 has no volume, but an earlier claim of that name left %2 behind as Released")
                    .with(claim.name, names.join(", ")),
            .cause = Cause::VolumeReleased,
            .via = {released.front()->id},
            .advice = Text::tr("If a Released volume holds the right data, reattach it by name. Check first: a volume "
                               "that was given up earlier holds stale data."),
            .candidates = released};
}

Waits providers::claimsOfPod(WaitContext& context, const Aim& aim) {
    const Pod* pod = aim.as<Pod>(Goal::Work);
    Waits waits;
    if (pod == nullptr || pod->phase != u"Pending")
        return waits;
    for (const QString& name : claimsOf(*pod)) {
        const auto [claim, gap] = context.evidence.find<Claim>(pod->ns(), name);
        if (gap) {
            waits.push_back(Wait::notRead(resources::claims, *gap, {resources::claims.id(pod->ns(), name)}));
        } else if (claim == nullptr) {
            waits.push_back(waitForMissingClaim(context, *pod, name));
        } else if (claim->terminating) {
            waits.push_back(
                {.statement = Text::tr("%1 mounts claim %2, which is being deleted").with(pod->name(), name),
                 .next = Aim::of(*claim)});
        } else if (const bool isUpToTheScheduler = claim->isUnbound() && claim->selectedNode().isEmpty() &&
                                                   pod->nodeName.isEmpty() &&
                                                   judgeWaitsForPod(context.evidence, *claim).isTrue();
                   !isUpToTheScheduler && judgeBound(context.evidence, pod->ns(), name).volume == nullptr) {
            waits.push_back({.statement = Text::tr("%1 mounts claim %2, which is not bound").with(pod->name(), name),
                             .next = Aim::of(*claim)});
        }
    }
    return waits;
}

Waits providers::volumeOfClaim(WaitContext& context, const Aim& aim) {
    const Claim* claim = aim.as<Claim>(Goal::Work);
    if (claim == nullptr)
        return {};
    return claim->isUnbound() ? waitsOfUnbound(context, *claim) : waitsOfNamedVolume(context, *claim);
}

} // namespace unknot
