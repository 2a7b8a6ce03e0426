#include "core/fixes/plans/volume_steps.h"

namespace unknot {

const Volume* rivalOf(const Evidence& evidence, const ObjectId& claim, const QString& volume) {
    for (const Volume* each : evidence.requireAll<Volume>({.only = Only::UnclaimedVolumes}))
        if (each->name() != volume && each->claimRef.ns == claim.ns && each->claimRef.name == claim.name)
            return each;
    return nullptr;
}

Link rivalryOf(const Volume& rival) {
    const auto& claim = rival.claimRef;
    return Link::fails(
               noRival,
               Text::tr("Volume %1 is reserved for claim %2 too, and could win it").with(rival.name(), claim.name))
        .on(rival.id, "spec.claimRef", claim.ns + '/' + claim.name)
        .advising(Text::tr("Give that volume's claimRef another name first."));
}

} // namespace unknot
