#include "core/fixes/remedies/move/parts.h"

#include "core/fixes/plans/move_guard.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/model/annotations.h"
#include "core/rules/claims/maker.h"

namespace unknot::move {

namespace {

using Role = MoveMark::Role;

Labels labelsFrom(const QJsonValue& json) {
    Labels labels;
    for (const QString& key : json.toObject().keys())
        labels[key] = json[key].toString();
    return labels;
}

/// The purpose takes the name of the volume.
Step patchOf(const Volume& volume, Text purpose) {
    return Step::on(Verb::Patch, resources::volumes, volume, std::move(purpose).with(volume.name()));
}

Step unmarking(const Volume& volume, Text purpose, const QString& policy) {
    Step step = patchOf(volume, std::move(purpose));
    if (policy != volume.reclaimPolicy)
        step.set({"spec", "persistentVolumeReclaimPolicy"}, volume.reclaimPolicy, policy);
    step.annotate(volume, annotation::move, QJsonValue::Null);
    return step;
}

/// It then names a claim that has gone, so none can bind it.
Step releasing(const MoveMark& mark, const QString& name, const QString& uid) {
    Step step = linkStep(*mark.volume, resources::claims.id(mark.claim.ns, name), uid);
    step.purpose = Text::tr("Cancel the reservation of volume %1").with(mark.volume->name());
    return step;
}

// The way back.

/// A commit that is still on its way then deletes nothing.
std::optional<Step> unlabel(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.hasOriginal() || disk.claim->terminating || !disk.claim->labels.contains(commitLabel))
        return std::nullopt;
    Step step = Step::on(Verb::Patch, resources::claims, *disk.claim,
                         Text::tr("Remove the move's label from claim %1").with(disk.claim->name()));
    step.set({"metadata", "labels", commitLabel}, disk.source.id, QJsonValue::Null);
    return step;
}

std::optional<Step> reserveSource(const Evidence& evidence, const DiskState& disk) {
    const MoveMark& source = disk.source;
    const bool isSettled =
        disk.claim != nullptr && !disk.claim->terminating && !disk.claim->isUnbound() && !disk.isOnTheCopy();
    if (isSettled || source.volume->claimRef.uid != source.claimUid)
        return std::nullopt;
    // Somebody else may have deleted the claim for good.
    if (!source.takesClaimBack && !(disk.copy && disk.copy->isReserved()) &&
        !makerOfClaim(evidence, source.claim.ns, source.claim.name))
        return std::nullopt;
    MoveMark mark = source;
    mark.takesClaimBack = true;
    Step step = reserveStep(*source.volume, source.claim, source.declaredClass);
    step.annotate(*source.volume, annotation::move, mark.toString());
    return step;
}

/// Only while the original claim exists is it certain that no successor has had the copy.
std::optional<Step> releaseCopy(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.copy || !disk.copy->isReserved())
        return std::nullopt;
    return releasing(*disk.copy, disk.hasOriginal() ? disk.copy->scratch : disk.source.claim.name,
                     disk.copy->scratchUid);
}

std::optional<Text> awaitReservedSource(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.source.isReserved() || disk.source.volume->phase == u"Available")
        return std::nullopt;
    return Text::tr("volume %1 to become Available").with(disk.source.volume->name());
}

/// One that names the copy could bind nothing else.
std::optional<Step> deleteSuccessor(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.source.takesClaimBack || !disk.copy || disk.claim == nullptr || disk.claim->terminating ||
        disk.claim->volumeName != disk.copy->volume->name())
        return std::nullopt;
    return Step::on(Verb::Delete, resources::claims, *disk.claim,
                    Text::tr("Delete the new claim %1, which no container has used").with(disk.claim->name()));
}

std::optional<Step> deleteUnstartedPod(const Evidence& evidence, const DiskState& disk) {
    if (!disk.isOnTheCopy() || !disk.claim->terminating)
        return std::nullopt;
    for (const Pod* pod : disk.users(evidence))
        if (!pod->nodeName.isEmpty() && !pod->terminating)
            return Step::on(Verb::Delete, resources::pods, *pod,
                            Text::tr("Delete %1, which could not start on the copy").with(pod->name()));
    return std::nullopt;
}

std::optional<Step> adopt(const Evidence& evidence, const DiskState& disk) {
    return stepToAdopt(evidence, disk, false);
}

std::optional<Text> awaitScratch(const Evidence& /*evidence*/, const DiskState& disk) {
    return disk.scratch != nullptr
               ? std::optional(Text::tr("the temporary claim %1 to be deleted").with(disk.scratch->name()))
               : std::nullopt;
}

std::optional<Step> disposeOfCopy(const Evidence& /*evidence*/, const DiskState& disk) {
    if (!disk.copy)
        return std::nullopt;
    const MoveMark& copy = *disk.copy;
    const Volume& volume = *copy.volume;
    const bool isUnused = copy.isWithItsScratchClaim() && !copy.isCommitted;
    if (isUnused && copy.role == Role::Spare) {
        Step step = unmarking(
            volume, Text::tr("Make the unused volume %1 available again, with its contents untouched"), copy.policy);
        step.set({"spec", "claimRef"}, volume.claimRef.uid, QJsonValue::Null);
        return step;
    }
    // Only a provisioner erases. A volume that was made by hand would stay, and fail.
    if (isUnused && (copy.isMadeForIt || copy.policy != u"Retain"))
        return unmarking(volume, Text::tr("Erase the unfinished copy on volume %1, which no workload has mounted"),
                         copy.isMadeForIt ? "Delete" : copy.policy);
    return unmarking(volume, Text::tr("Keep the copy on volume %1, set to Retain"), "Retain");
}

/// The pin refuses a write that takes its mark and Retain off together.
std::optional<Step> unpinSource(const Evidence& evidence, const DiskState& disk) {
    const Volume& volume = *disk.source.volume;
    const QString& former = disk.source.formerRetainMark;
    if (!isWithALivingClaim(evidence, volume) || volume.annotations.value(annotation::retained) == former)
        return std::nullopt;
    Step step = patchOf(volume, Text::tr("Remove the annotation that keeps volume %1 set to Retain"));
    step.annotate(volume, annotation::retained, former.isEmpty() ? QJsonValue() : former);
    return step;
}

std::optional<Step> giveSourceBack(const Evidence& evidence, const DiskState& disk) {
    const Volume& volume = *disk.source.volume;
    if (isWithALivingClaim(evidence, volume) && !volume.hasRetainMark())
        return unmarking(volume, Text::tr("Set volume %1 back to its earlier reclaim policy"), disk.source.policy);
    return unmarking(volume, Text::tr("Remove the move's annotation from volume %1, which stays set to Retain"),
                     "Retain");
}

// Both ways.

std::optional<Text> awaitOldClaim(const Evidence& evidence, const DiskState& disk) {
    if (disk.claim == nullptr || !disk.claim->terminating)
        return std::nullopt;
    const auto holdsIt = [](const Pod* pod) { return !pod->nodeName.isEmpty() && !pod->terminating; };
    if (std::ranges::any_of(disk.users(evidence), holdsIt)) // That is for a reattach.
        return std::nullopt;
    return Text::tr("the old claim %1 to be deleted").with(disk.claim->name());
}

const MoveMark* reservedOf(const DiskState& disk) {
    return disk.source.isReserved() ? &disk.source : disk.copy && disk.copy->isReserved() ? &*disk.copy : nullptr;
}

std::optional<Step> createSuccessor(const Evidence& evidence, const DiskState& disk) {
    const MoveMark* reserved = reservedOf(disk);
    if (disk.claim != nullptr || reserved == nullptr)
        return std::nullopt;
    return creationOfSuccessor(evidence, disk.source, *reserved->volume);
}

std::optional<Text> awaitBinding(const Evidence& /*evidence*/, const DiskState& disk) {
    const MoveMark* reserved = reservedOf(disk);
    if (reserved == nullptr || disk.claim == nullptr || disk.claim->terminating)
        return std::nullopt;
    if (!disk.claim->isUnbound() && disk.claim->volumeName != reserved->volume->name())
        throw RunEnded(
            Outcome::Failed,
            Text::tr("Claim %1 was bound to the wrong volume, %2. Stop its pod at once. The data stays on volume %3.")
                .with(disk.claim->name(), disk.claim->volumeName, reserved->volume->name()));
    return Text::tr("claim %1 to be bound to volume %2").with(disk.claim->name(), reserved->volume->name());
}

// The way forward.

std::optional<Step> releaseSource(const Evidence& /*evidence*/, const DiskState& disk) {
    if (disk.hasOriginal() && !disk.claim->terminating)
        throw Error(Text::tr("Only part of the pod's data was moved: claim %1 is still on its old volume, while "
                             "another claim of the pod is already on its copy. Both volumes are kept, set to Retain. "
                             "Remove the annotation %2 from their volumes, and then move claim %1 again.")
                        .with(disk.claim->name(), QString(annotation::move)));
    if (!disk.source.isReserved())
        return std::nullopt;
    return releasing(disk.source, disk.source.claim.name, disk.source.claimUid);
}

std::optional<Step> recordSource(const Evidence& evidence, const DiskState& disk) {
    const MoveMark& source = disk.source;
    if (const auto recorded = RetainedVolume::of(*source.volume); recorded && recorded->claimUid == source.claimUid)
        return std::nullopt;
    Object claim;
    claim.id = source.claim;
    claim.uid = source.claimUid;
    Pod pod;
    pod.id.name = source.pod.isEmpty() ? claim.name() : source.pod;
    Step step = retainStep(evidence, *source.volume, claim, pod, "move");
    step.purpose =
        Text::tr("Note on volume %1 that it is the old disk of claim %2").with(source.volume->name(), claim.name());
    return step;
}

/// It keeps Retain if the user wanted that for the old disk.
std::optional<Step> giveCopyItsPolicy(const Evidence& evidence, const DiskState& disk) {
    if (!disk.copy)
        return std::nullopt;
    const Volume& volume = *disk.copy->volume;
    if (!isWithALivingClaim(evidence, volume) && !volume.hasRetainMark())
        return keepStep(volume); // So that a scan shows it.
    if (disk.source.policy == u"Retain" || volume.hasRetainMark())
        return unmarking(volume, Text::tr("Remove the move's annotation from volume %1, which stays set to Retain"),
                         "Retain");
    return unmarking(volume, Text::tr("Set volume %1 back to its earlier reclaim policy"), disk.copy->policy);
}

std::optional<Step> unmarkSource(const Evidence& /*evidence*/, const DiskState& disk) {
    return unmarking(*disk.source.volume,
                     Text::tr("Remove the move's annotation from volume %1, which stays set to Retain"), "Retain");
}

} // namespace

const std::vector<Stage>& stagesOf(Way way) {
    static const std::vector<Stage> back{
        unlabel,      reserveSource, releaseCopy,         awaitReservedSource, deleteSuccessor, deleteUnstartedPod,
        EndMovers(),  adopt,         stepToDeleteScratch, awaitOldClaim,       createSuccessor, awaitBinding,
        awaitScratch, disposeOfCopy, unpinSource,         giveSourceBack};
    static const std::vector<Stage> forward{releaseSource, EndMovers(), awaitOldClaim, createSuccessor, awaitBinding};
    return way == Way::Back ? back : forward;
}

const std::vector<Stage>& stagesOfTidying() {
    static const std::vector<Stage> stages{recordSource, giveCopyItsPolicy, unmarkSource};
    return stages;
}

Step stepToRemark(const MoveMark& mark, Text purpose) {
    Step step = patchOf(*mark.volume, std::move(purpose));
    step.annotate(*mark.volume, annotation::move, mark.toString());
    return step;
}

std::optional<Step> stepToAdopt(const Evidence& evidence, const DiskState& disk, bool isEmpty) {
    const Volume* volume = disk.scratch != nullptr && !disk.scratch->isUnbound() && !disk.copy
                               ? orThrow(evidence.find<Volume>({}, disk.scratch->volumeName))
                               : nullptr;
    if (volume == nullptr || volume->claimRef.uid != disk.scratch->uid)
        return std::nullopt;
    const bool isMadeForIt = volume->name() == "pvc-" + disk.scratch->uid;
    const MoveMark mark{.volume = volume,
                        .role = isEmpty || isMadeForIt ? Role::Copy : Role::Spare,
                        .id = disk.source.id,
                        .claim = disk.source.claim,
                        .claimUid = disk.source.claimUid,
                        .scratch = disk.source.scratch,
                        .policy = volume->reclaimPolicy,
                        .scratchUid = disk.scratch->uid,
                        .isMadeForIt = isMadeForIt};
    Step step = stepToRemark(
        mark, Text::tr("Set the new volume %1 to Retain, so that it is kept when its temporary claim is deleted"));
    step.set({"spec", "persistentVolumeReclaimPolicy"}, volume->reclaimPolicy, "Retain");
    const ClaimNeeds asked = disk.scratch->needs.valueOr({});
    const ClaimNeeds own = disk.claim != nullptr ? disk.claim->needs.valueOr({}) : asked;
    if (isEmpty && (asked.className != own.className || asked.bytes > own.bytes))
        step.annotate(*volume, annotation::madeAs,
                      compactJson(QJsonObject{{"class", asked.className}, {"bytes", asked.bytes}}));
    return step;
}

std::optional<Step> stepToDeleteScratch(const Evidence& /*evidence*/, const DiskState& disk) {
    if (disk.scratch == nullptr || disk.scratch->terminating)
        return std::nullopt;
    return Step::on(Verb::Delete, resources::claims, *disk.scratch,
                    Text::tr("Delete the temporary claim %1").with(disk.scratch->name()));
}

std::optional<Step> stepToEndMover(const Evidence& evidence, const Move& move, Move::Mover mover) {
    const QString name = move.jobOf(mover).name;
    const Object* job = orThrow(evidence.findObject(resources::jobs, move.ns, name));
    if (job == nullptr || job->terminating)
        return std::nullopt;
    Step step = Step::on(Verb::Delete, resources::jobs, *job,
                         Text::tr("Delete the Job %1, which was started for the copy").with(name));
    step.body["propagationPolicy"] = "Background";
    return step;
}

Step creationOfSuccessor(const Evidence& evidence, const MoveMark& source, const Volume& volume) {
    Claim old;
    old.labels = labelsFrom(source.successor["labels"]);
    old.toolAnnotations = labelsFrom(source.successor["annotations"]);
    old.needs = ClaimNeeds{.bytes = source.successor["bytes"].toDouble(),
                           .accessModes = source.successor["accessModes"].toVariant().toStringList()};
    return creationOf(evidence, source.claim, &old, volume);
}

} // namespace unknot::move
