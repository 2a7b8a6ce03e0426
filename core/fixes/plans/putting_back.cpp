#include "core/fixes/plans/retain_first.h"

#include "core/fixes/plans/touches.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/model/annotations.h"

namespace unknot {

namespace {

using Disk = Safeguards::Disk;

bool haveGone(const Evidence& evidence, const Disk& disk) {
    return std::ranges::none_of(disk.leavingPods, [&](const auto& leaving) {
        const Pod* pod = orThrow(evidence.find<Pod>(leaving->ns(), leaving->name()));
        return pod != nullptr && pod->uid == leaving->uid;
    });
}

/// The pin refuses a write that takes both off, since a reconciler's replacement of the object would look the same.
void putBack(Run& run, const Plan& plan, const Disk& disk, bool podsStay) {
    bool mayBeUnmarked = false;
    const auto unmark = [&](const Evidence& evidence) -> std::optional<Step> {
        const auto& volume = evidence.require<Volume>({}, disk.volume);
        if (!RetainMark::of(volume).value_or(RetainMark()).isTemporary || isKeptForGood(volume) ||
            (!podsStay && !haveGone(evidence, disk)) || objectionToPuttingBack(evidence, disk, plan))
            return std::nullopt;
        mayBeUnmarked = true;
        Step step = Step::on(Verb::Patch, resources::volumes, volume,
                             Text::tr("remove Unknot's annotation from volume %1").with(disk.volume));
        step.annotate(volume, annotation::retained, QJsonValue::Null);
        return step;
    };
    const auto setPolicy = [&](const Evidence& evidence) -> std::optional<Step> {
        const auto& volume = evidence.require<Volume>({}, disk.volume);
        if (volume.hasRetainMark())
            return std::nullopt;
        Step step =
            Step::on(Verb::Patch, resources::volumes, volume,
                     Text::tr("set the reclaim policy of volume %2 back to %1").with(disk.formerPolicy, disk.volume));
        step.set({"spec", "persistentVolumeReclaimPolicy"}, volume.reclaimPolicy, disk.formerPolicy);
        return step;
    };
    const auto markAgain = [&](const Evidence& evidence) -> std::optional<Step> {
        Volume volume = evidence.require<Volume>({}, disk.volume);
        if (volume.uid != disk.volumeUid || !volume.isRetained() || volume.hasRetainMark())
            return std::nullopt;
        volume.reclaimPolicy = disk.formerPolicy; // For the mark to record.
        return keepStep(volume, Keeping::UntilItsPodsHaveGone);
    };
    try {
        run.cleanUp(unmark);
        if (mayBeUnmarked)
            run.cleanUp(setPolicy);
    } catch (const Error&) {
        if (mayBeUnmarked)
            run.cleanUp(markAgain);
        throw;
    }
}

} // namespace

void putPoliciesBack(Run& run, const Plan& plan, bool podsStay) {
    for (const Disk& disk : plan.safeguards.disks) {
        try {
            if (!disk.formerPolicy.isEmpty())
                putBack(run, plan, disk, podsStay);
        } catch (const Error& error) {
            run.note(Text::tr("The reclaim policy of volume %1 may not have been set back to %2: %3")
                         .with(disk.volume, disk.formerPolicy, error.message()));
        }
    }
}

const Disk* diskPutBackBy(const Step& step, const Plan& plan) {
    for (const Disk& disk : plan.safeguards.disks)
        if (!disk.formerPolicy.isEmpty() && step.verb == Verb::Patch && step.uid == disk.volumeUid &&
            step.body == QJsonObject{{"spec", QJsonObject{{"persistentVolumeReclaimPolicy", disk.formerPolicy}}}})
            return &disk;
    return nullptr;
}

std::optional<Text> objectionToPuttingBack(const Evidence& evidence, const Disk& disk, const Plan& plan) {
    for (const auto& pod : disk.leavingPods) {
        const TouchedWorkload workload = TouchedWorkload::around(evidence, *pod, plan.safeguards.ownClaims);
        if (workload.unrest)
            return Text::tr("The volume stays set to Retain, because %1.").with(*workload.unrest);
        if (!workload.doubts.isEmpty())
            return Text::tr("The volume stays set to Retain, because %1.")
                .with(Text::tr("%1 could not be read").with(workload.doubts.entries().front().resource->plural));
    }
    // A new claim of the same name does not hold the volume, which would be erased at once.
    const Volume* volume = orThrow(evidence.find<Volume>({}, disk.volume));
    const Claim* claim = orThrow(evidence.find<Claim>(disk.claim.ns, disk.claim.name));
    if (volume != nullptr && volume->uid == disk.volumeUid && !volume->terminating && volume->phase == u"Bound" &&
        volume->claimRef.uid == disk.claimUid && claim != nullptr && claim->uid == disk.claimUid && !claim->terminating)
        return std::nullopt;
    return Text::tr("The volume stays set to Retain, because claim %1 or its volume has changed.")
        .with(disk.claim.name);
}

} // namespace unknot
