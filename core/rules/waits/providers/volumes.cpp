#include "core/rules/claims/marks.h"
#include "core/rules/waits/providers.h"

namespace unknot {

Waits providers::reclaimOfVolume(WaitContext& /*context*/, const Aim& aim) {
    const Volume* volume = aim.as<Volume>(Goal::Work);
    if (volume == nullptr || (volume->phase != u"Released" && volume->phase != u"Failed"))
        return {};
    const Text state = volume->isRetained() ? Text::tr("Volume %1 is %2: its claim is gone, and no other claim can "
                                                       "bind it while its claimRef still names the old one")
                                            : Text::tr("Volume %1 is %2, and its provisioner has not erased it");
    return {{.statement = Text(state).with(volume->name(), volume->phase),
             .advice = volume->isRetained() ? Text(Advice::ReattachVolume)
                       : volume->hasRetainMark()
                           ? retainAgain(*volume)
                           : Text::tr("Check that the provisioner runs, and read its log. See: %1")
                                 .with(byHand("describe", volume->id)),
             .seen = {{volume->id, "status.phase", volume->phase}},
             .isAFinding = volume->phase == u"Failed"}}; // Nothing says since when it is Released.
}

} // namespace unknot
