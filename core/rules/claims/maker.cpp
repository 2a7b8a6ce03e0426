#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/claims/makers/strimzi.h"
#include "core/rules/scheduling/incoming_pod.h"

namespace unknot {

const Maker* Maker::operatorOf(const Pod& pod) {
    return cnpg::makes(pod) ? &cnpg::maker : strimzi::makes(pod) ? &strimzi::maker : nullptr;
}

const Maker* Maker::of(const Pod& pod) {
    return statefulSetOf(pod) != nullptr ? &statefulSetMaker : operatorOf(pod);
}

const Maker& Maker::assumedFor(const Pod& pod) {
    const Maker* own = operatorOf(pod);
    return own != nullptr ? *own : statefulSetMaker;
}

QStringList ownClaims(const Pod& pod) {
    const Maker& maker = Maker::assumedFor(pod);
    QStringList names;
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (maker.isOwn(pod, mount))
            names << mount.claim;
    names.sort();
    names.removeDuplicates();
    return names;
}

std::optional<ClaimNeeds> claimRemadeByOperator(const Evidence& evidence, const Pod& pod, const Claim& claim) {
    const Maker* maker = Maker::operatorOf(pod);
    const bool isRemade = maker != nullptr && !isReplacedWhole(pod) && ownClaims(pod).contains(claim.name()) &&
                          maker->judgeRecreated(evidence, pod, {claim.name()}).isTrue();
    return isRemade ? std::optional(claimLike(claim)) : std::nullopt;
}

bool isReplacedWhole(const Pod& pod) {
    return cnpg::makes(pod);
}

} // namespace unknot
