#include "core/fixes/remedies/common/warnings.h"

namespace unknot {

bool checkRetained(Run& run, const Evidence& evidence, const QString& ns, const ClaimRecord& record) {

    const Volume* volume = orThrow(evidence.find<Volume>({}, record.volume));
    const bool isRetained = volume != nullptr && volume->isRetained();
    run.noteRetained(record.volume, isRetained);
    if (isRetained)
        return true;
    const Claim* claim = evidence.find<Claim>(ns, record.name).object;
    if (claim != nullptr && claim->uid == record.uid && !claim->terminating)
        return true; // It was never given up.
    run.note(
        (volume == nullptr
             ? Text::tr("Volume %1 is gone: something else deleted it or took Retain off it.")
             : Text::tr(
                   "Something took Retain off volume %1. Set Retain again at once, or its data will be destroyed."))
            .with(record.volume));
    return false;
}

std::optional<Text> dangerTo(const Evidence& evidence, const Plan& plan, const ClaimRecord& record) {
    const auto& volume = evidence.require<Volume>({}, record.volume);
    if (volume.uid != plan.uidOf(volume.id))
        return Text::tr("volume %1 was replaced").with(volume.name());
    if (volume.terminating)
        return Text::tr("somebody is deleting volume %1").with(volume.name());
    if (!volume.isRetained())
        return Text::tr("somebody took Retain off volume %1").with(volume.name());
    return std::nullopt;
}

const ClaimRecord* stillThere(const Evidence& evidence, const QString& ns, const std::vector<ClaimRecord>& claims) {
    for (const ClaimRecord& record : claims)
        if (const Claim* claim = orThrow(evidence.find<Claim>(ns, record.name));
            claim != nullptr && claim->uid == record.uid)
            return &record;
    return nullptr;
}

void awaitOldClaims(Run& run, const QString& ns, const std::vector<ClaimRecord>& claims) {
    run.waitUntil([&](const Evidence& evidence) -> std::optional<Text> {
        const ClaimRecord* left = stillThere(evidence, ns, claims);
        return left != nullptr ? std::optional(Text::tr("the old claim %1 to be deleted").with(left->name))
                               : std::nullopt;
    });
}

} // namespace unknot
