#include "core/fixes/plans/move_guard.h"

#include "core/fixes/plans/touches.h"

namespace unknot {

bool isOfAMover(const Step& step) {
    using namespace resources;
    return isScaffolding(step.object) &&
           std::ranges::count(Resources{&jobs, &pods, &secrets}, step.object.kind, &Resource::kind) > 0;
}

std::optional<Text> objectionToMoverStep(const Evidence& evidence, const Step& step) {
    if (!step.removes() || step.object.kind == resources::secrets.kind)
        return std::nullopt;
    const auto [mover, gap] = evidence.findObject(step.resource, step.object.ns, step.object.name);
    Doubts doubts;
    doubts.note(step.resource, gap);
    for (const QString& name : mover != nullptr ? mover->used(resources::claims) : QStringList()) {
        const auto [claim, claimGap] = evidence.find<Claim>(step.object.ns, name);
        doubts.note(resources::claims, claimGap);
        const Volume* volume =
            claim != nullptr && claim->terminating ? volumeBehind(evidence, *claim, doubts) : nullptr;
        if (volume != nullptr && !volume->isRetained() && !isScaffolding(claim->id))
            return Text::tr("Volume %2 would be erased, because claim %1 is being deleted and would disappear with "
                            "this mover. Set Retain on that volume at once")
                .with(name, volume->name());
    }
    for (const auto& [resource, unread] : doubts.entries())
        if (unread.reason != Gap::Reason::NotCollected)
            return unread.cause;
    return std::nullopt;
}

Refusal refusalDuringMove(const ObjectId& claim) {
    return Refusal::conflict(Text::tr("A move of claim %1 is under way, or was interrupted. Finish that first, from "
                                      "its audit record or from the finding about it.")
                                 .with(claim.name));
}

bool isWithALivingClaim(const Evidence& evidence, const Volume& volume) {
    const auto& [ns, name, uid] = volume.claimRef;
    const Claim* claim = uid.isEmpty() ? nullptr : evidence.find<Claim>(ns, name).object;
    return claim != nullptr && claim->uid == uid && !claim->terminating && !volume.terminating;
}

bool mayEndRetainOfAMove(const Evidence& evidence, const Volume& before, const Volume& after) {
    const auto mark = MoveMark::of(before);
    if (!mark)
        return false;
    if (mark->role == MoveMark::Role::Spare) // It is handed back, and a volume without a claim is never erased.
        return mark->isWithItsScratchClaim() && after.claimRef.name.isEmpty() && after.reclaimPolicy == mark->policy;
    if (after.claimRef != before.claimRef)
        return false;
    if (mark->isWithItsScratchClaim())
        return !mark->isCommitted;
    return after.reclaimPolicy == mark->policy && isWithALivingClaim(evidence, before);
}

} // namespace unknot
