#include "core/rules/waits/data_at_risk.h"

namespace unknot {

std::vector<const Claim*> claimsTakenAlong(WaitContext& context, const Chain& chain) {
    std::vector<const Claim*> claims;
    std::set<const Claim*> seen;
    for (const Wait* wait : chain.waits) {
        const Object* going = wait->waiter.as<Object>(Goal::Go);
        if (going == nullptr || !going->terminating || going->finalizers.contains("orphan"))
            continue;
        for (const Claim* claim : context.erasableClaimsBelow(*going))
            if (seen.insert(claim).second)
                claims.push_back(claim);
    }
    return claims;
}

bool endangersData(const Evidence& evidence, const Chain& chain) {
    const auto erasesItsVolume = [&](const Wait* wait) {
        const Claim* claim = wait->waiter.as<Claim>(Goal::Go);
        return claim != nullptr && claim->terminating && isErasable(evidence, *claim);
    };
    if (!chain.doomedClaims.empty() || std::ranges::any_of(chain.waits, erasesItsVolume))
        return true;
    const Aim& waiter = chain.last->waiter;
    if (const Claim* claim = waiter.as<Claim>(Goal::Go); claim != nullptr && chain.cause == Cause::HeldByPod) {
        const Pod* holder = evidence.find<Pod>(chain.root.ns, chain.root.name).object;
        const Volume* volume = evidence.find<Volume>({}, claim->volumeName).object;
        return !claim->isUnbound() &&
               (holder == nullptr || !holder->hasFinished() || volume == nullptr || !volume->isRetained());
    }
    const Claim* claim = waiter.as<Claim>(Goal::Work);
    return chain.cause == Cause::VolumeLost || (claim != nullptr && claim->phase.valueOr({}) == u"Lost") ||
           (waiter.as<Volume>(Goal::Go) != nullptr && chain.root.kind == resources::claims.kind);
}

} // namespace unknot
