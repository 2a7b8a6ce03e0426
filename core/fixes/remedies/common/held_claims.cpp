#include "core/fixes/remedies/common/held_claims.h"

namespace unknot {

HeldClaims HeldClaims::around(const Evidence& evidence, const Claim& claim) {
    HeldClaims held{{&claim}};
    for (size_t next = 0; next < held.claims.size(); ++next) {
        for (const Pod* pod : evidence.requireAll<Pod>({.ns = claim.ns(), .claim = held.claims[next]->name()})) {
            if (pod->nodeName.isEmpty() || std::ranges::count(held.holders, pod) > 0)
                continue;
            held.holders.push_back(pod);
            for (const Pod::ClaimMount& mount : pod->mounts) {
                const auto [other, gap] = evidence.find<Claim>(claim.ns(), mount.claim);
                if (gap)
                    throw unreadable(mount.claim, *gap);
                if (other != nullptr && other->terminating && std::ranges::count(held.claims, other) == 0)
                    held.claims.push_back(other);
            }
        }
    }
    return held;
}

} // namespace unknot
