#include "core/rules/claims/marks.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"

namespace unknot {

namespace {

/// Only a resizer sets a condition, so without one the sizes are all that shows.
Waits waitsForResizer(const WaitContext& context, const Claim& claim) {
    const Volume* volume = claim.isUnbound() ? nullptr : judgeBound(context.evidence, claim.ns(), claim.name()).volume;
    if (volume == nullptr || !claim.asksForMoreThan(*volume))
        return {};
    return {
        {.statement = Text::tr("Claim %1 asks for %2, its volume has %3, and no resizer has taken that up")
                          .with(claim.name(), sizeInWords(claim.needs.known()->bytes), sizeInWords(volume->bytes())),
         .advice = Text::tr("Check that its driver runs a resizer. See: %1").with(byHand("describe", claim.id)),
         .seen = {{volume->id, "spec.capacity.storage", volume->capacity}}}};
}

} // namespace

/// A claim that works can still wait to grow, or for other attributes.
Waits providers::changeOfClaim(WaitContext& context, const Aim& aim) {
    const Claim* claim = aim.as<Claim>(Goal::Work);
    const std::vector<Condition> complaints =
        claim != nullptr ? claim->complaints.valueOr({}) : std::vector<Condition>();
    const auto isOfAChange = [](const Condition& each) {
        return each.type.contains(u"Resiz") || each.type.contains(u"Modif");
    };
    auto found = std::ranges::find_if(
        complaints, [&](const Condition& each) { return isOfAChange(each) && each.type.endsWith(u"Error"); });
    found = found != complaints.end() ? found : std::ranges::find_if(complaints, isOfAChange);
    if (found == complaints.end())
        return claim != nullptr ? waitsForResizer(context, *claim) : Waits();
    const auto pods = context.evidence.list<Pod>({.ns = claim->ns(), .claim = claim->name()}).items;
    const bool needsAPod = found->type == u"FileSystemResizePending" &&
                           std::ranges::none_of(pods, [](const Pod* pod) { return pod->phase == u"Running"; });
    return {{.statement = Text::tr("The change of claim %1 has not finished (%2)")
                              .with(claim->name(), (found->type + ' ' + found->message).trimmed()),
             .advice = needsAPod ? Text::tr("Its file system grows only once a pod mounts it.")
                                 : Text::tr("Read the log of its driver. One that cannot grow a volume in use needs "
                                            "the pod restarted. See: %1")
                                       .with(byHand("describe", claim->id)),
             .seen = {{claim->id, "status.conditions[" + found->type + "].status", "True"}},
             .since = parseTimestamp(found->since)}};
}

Waits providers::reclaimOfVolume(WaitContext& /*context*/, const Aim& aim) {
    const Volume* volume = aim.as<Volume>(Goal::Work);
    if (volume == nullptr || (volume->phase != u"Released" && volume->phase != u"Failed"))
        return {};
    const Text state =
        volume->isRetained()
            ? Text::tr("Volume %1 is %2: its claim has gone, and no other binds it while it names that one")
            : Text::tr("Volume %1 is %2, and its provisioner has not erased it");
    return {
        {.statement = Text(state).with(volume->name(), volume->phase),
         .advice = volume->isRetained() ? Text(Advice::ReattachVolume)
                   : volume->hasRetainMark()
                       ? retainAgain(*volume)
                       : Text::tr("Check that it runs, and read its log. See: %1").with(byHand("describe", volume->id)),
         .seen = {{volume->id, "status.phase", volume->phase}},
         .isAFinding = volume->phase == u"Failed"}}; // Nothing says since when it is Released.
}

} // namespace unknot
