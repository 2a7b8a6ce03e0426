#include "core/fixes/plans/guard.h"

#include "core/rules/claims/maker.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/move_mark.h"

namespace unknot {

namespace {

std::optional<Text> harmTo(const Evidence& evidence, const Safeguards::Disk& disk, const Plan& plan) {
    const QString& name = disk.claim.name;
    const Claim* claim = orThrow(evidence.find<Claim>(disk.claim.ns, name));
    const Volume* volume = orThrow(evidence.find<Volume>({}, disk.volume));
    if (volume == nullptr || volume->uid != disk.volumeUid)
        return Text::tr("Volume %1 is gone, and the data of claim %2 may be lost.").with(disk.volume, name);
    if (claim != nullptr && !claim->terminating && claim->uid == volume->claimRef.uid)
        return std::nullopt;
    if (!volume->isRetained())
        return Text::tr("The data of claim %1 is about to be erased. Set Retain on volume %2 at once.")
            .with(name, disk.volume);
    if (plan.safeguards.ownClaims.contains(disk.claim) || plan.warnsOf({.code = "starts-empty", .object = disk.claim}))
        return std::nullopt;
    if (MoveMark::of(*volume) || RetainedVolume::of(*volume).value_or(RetainedVolume()).wasMoved) // By another run.
        return std::nullopt;
    if (claim != nullptr && !claim->isUnbound() && claim->volumeName != disk.volume)
        return Text::tr("Claim %1 was recreated on another volume, %2, so its pod does not have its data. That data is "
                        "still on volume %3.")
            .with(name, claim->volumeName, disk.volume);
    const bool isReserved = volume->claimRef == Volume::ClaimReference{disk.claim.ns, name, {}};
    const bool comesBack =
        (claim != nullptr && claim->uid != disk.claimUid) || makerOfClaim(evidence, disk.claim.ns, name);
    if (comesBack && !isReserved && volume->claimRef.uid == disk.claimUid)
        return Text::tr("Something deleted claim %1 during the fix, so its pod will start empty. The data is still on "
                        "volume %2: reattach it.")
            .with(name, disk.volume);
    return std::nullopt;
}

} // namespace

Aftermath Aftermath::of(const Evidence& evidence, const Plan& plan) {
    Aftermath aftermath;
    for (const Safeguards::Disk& disk : plan.safeguards.disks) {
        if (const auto harm = harmTo(evidence, disk, plan))
            aftermath.harms.push_back(*harm);
        const Volume* volume = evidence.find<Volume>({}, disk.volume).object;
        if (disk.isRetainedHere && volume != nullptr && volume->isRetained())
            aftermath.keptVolumes << disk.volume;
    }
    return aftermath;
}

} // namespace unknot
