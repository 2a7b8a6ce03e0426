#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/claims/makers/stateful_set.h"
#include "core/rules/claims/makers/strimzi.h"

namespace unknot {

const Maker* Maker::operatorOf(const Pod& pod) {
    return cnpg::makes(pod) ? &cnpg::maker() : strimzi::makes(pod) ? &strimzi::maker() : nullptr;
}

const Maker* Maker::of(const Pod& pod) {
    return statefulSetOf(pod) != nullptr ? &statefulSetMaker() : operatorOf(pod);
}

QStringList ownClaims(const Pod& pod) {
    const Maker* own = Maker::operatorOf(pod);
    const Maker& maker = own != nullptr ? *own : statefulSetMaker();
    QStringList names;
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (maker.isOwn(pod, mount))
            names << mount.claim;
    names.sort();
    names.removeDuplicates();
    return names;
}

bool isReplacedWhole(const Pod& pod) {
    const Maker* maker = Maker::operatorOf(pod);
    return maker != nullptr && maker->replacesWholeMembers();
}

} // namespace unknot
