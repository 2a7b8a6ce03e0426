#include "core/operators/simplyblock.h"

#include "core/model/json.h"
#include "core/model/object_codec.h"

#include <QJsonArray>

namespace unknot::simplyblock {

namespace {

int legacyPodsOf(const Evidence& evidence, const Object& set) {
    int count = 0;
    for (const DaemonSet* daemons : evidence.list<DaemonSet>({set.ns()}).items)
        if (daemons->isOwnedBy(set))
            count +=
                static_cast<int>(std::ranges::count(podsOf(evidence, *daemons).items, legacyAccount, &Pod::account));
    return count;
}

/// The other set of its namespace with the most pods on the legacy account, if any has one.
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

std::optional<Operator::Succession> successionOf(const Evidence& evidence, const Object& set) {
    const ServiceAccount* legacy = evidence.find<ServiceAccount>(set.ns(), legacyAccount).object;
    const Object* heir = legacy != nullptr && legacy->isControlledBy(set) ? heaviestLegacyUser(evidence, set) : nullptr;
    if (heir == nullptr)
        return std::nullopt;
    return Operator::Succession{legacy, heir, handOver(*legacy, *heir)};
}

QString bindingFor(const Object& account, const Object& set) {
    return account.name() == legacyAccount ? bindingPrefix + set.ns() : bindingOf(set.ns(), set.name());
}

std::optional<Text> fixFor(const Object& shared) {
    if (shared.id != resources::accounts.id(shared.ns(), legacyAccount))
        return std::nullopt;
    return Text::tr("The fix gives each set an account of its own, which restarts some pods once.");
}

} // namespace

const Operator& description() {
    static const Operator known{&resources::storageNodeSets, lease, bindingPrefix, successionOf, bindingFor, fixFor};
    return known;
}

Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set) {
    Listing<Pod> pods = evidence.list<Pod>({set.ns(), set.selector});
    std::erase_if(pods.items, [&](const Pod* pod) {
        return !pod->isControlledBy(set) || pod->phase == "Succeeded" || pod->phase == "Failed";
    });
    return pods;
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

} // namespace unknot::simplyblock
