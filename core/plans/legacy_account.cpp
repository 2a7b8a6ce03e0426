#include "core/plans/legacy_account.h"

#include "core/model/object_codec.h"
#include "core/plans/simplyblock.h"

#include <QJsonArray>

namespace unknot {

namespace {

int legacyPodsOf(const Evidence& evidence, const Object& set) {
    int count = 0;
    for (const DaemonSet* daemons : evidence.list<DaemonSet>({set.ns()}).items)
        if (daemons->isOwnedBy(set))
            count += static_cast<int>(
                std::ranges::count(podsOf(evidence, *daemons).items, simplyblock::legacyAccount, &Pod::account));
    return count;
}

} // namespace

Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set) {
    Listing<Pod> pods = evidence.list<Pod>({set.ns(), set.selector});
    std::erase_if(pods.items, [&](const Pod* pod) {
        return !pod->isControlledBy(set) || pod->phase == "Succeeded" || pod->phase == "Failed";
    });
    return pods;
}

const Object* heaviestLegacyUser(const Evidence& evidence, const Object& except) {
    const Object* heaviest = nullptr;
    int most = 0;
    for (const Object* set : evidence.listObjects(resources::storageNodeSets, {except.ns()}).items) {
        if (set->terminating || set->uid == except.uid)
            continue;
        if (const int pods = legacyPodsOf(evidence, *set); pods > most) {
            most = pods;
            heaviest = set;
        }
    }
    return heaviest;
}

OwnerReference controlledBy(const Object& owner) {
    return {owner.id.kind, owner.apiVersion, owner.name(), owner.uid, true};
}

Step handOver(const ServiceAccount& legacy, const Object& heir) {
    QJsonArray before;
    QJsonArray after{writeOwner(controlledBy(heir))};
    for (OwnerReference owner : legacy.owners) {
        before << writeOwner(owner);
        owner.controller = false;
        if (owner.kind != heir.id.kind)
            after << writeOwner(owner);
    }
    Step step =
        Step::on(Verb::Patch, resources::accounts, legacy, Text::tr("Hand the legacy account to %1").with(heir.name()));
    step.set({"metadata", "ownerReferences"}, compactJson(before), after);
    return step;
}

} // namespace unknot
