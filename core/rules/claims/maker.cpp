#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/claims/makers/stateful_set.h"
#include "core/rules/claims/makers/strimzi.h"

namespace unknot {

const Maker* Maker::operatorOf(const Evidence& evidence, const Pod& pod) {
    if (!evidence.applies(operatorPods))
        return nullptr;
    return cnpg::makes(pod) ? &cnpg::maker() : strimzi::makes(pod) ? &strimzi::maker() : nullptr;
}

const Maker* Maker::of(const Evidence& evidence, const Pod& pod) {
    return statefulSetOf(pod) != nullptr ? &statefulSetMaker() : operatorOf(evidence, pod);
}

QStringList ownClaims(const Evidence& evidence, const Pod& pod) {
    const Maker* own = Maker::operatorOf(evidence, pod);
    const Maker& maker = own != nullptr ? *own : statefulSetMaker();
    QStringList names;
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (maker.isOwn(pod, mount))
            names << mount.claim;
    names.sort();
    names.removeDuplicates();
    return names;
}

bool isReplacedWhole(const Evidence& evidence, const Pod& pod) {
    const Maker* maker = Maker::operatorOf(evidence, pod);
    return maker != nullptr && maker->replacesWholeMembers();
}

} // namespace unknot
