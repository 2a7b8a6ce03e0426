#include "core/fixes/operators/simplyblock.h"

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

/// Its controller makes a StorageNode for each worker that the set lists.
Operator::Dismantling dismantle(const Resource& served, const Object& set, const std::vector<const Object*>& nodes) {
    Operator::Dismantling result{
        Step::on(Verb::Patch, served, set,
                 Text::tr("Take the workers off the set, or the operator would make their StorageNodes again"))};
    result.halt.set({"spec", "workerNodes"}, {}, QJsonValue::Null);
    result.halt.set({"spec", "nodeConfigs"}, {}, QJsonValue::Null);
    QStringList workers;
    for (const Object* each : nodes) {
        const StorageNode* node = each->as<StorageNode>();
        workers << (node != nullptr ? node->worker : QString());
        if (node == nullptr || !node->backendId.isEmpty())
            result.warnings.push_back(
                {"storage-node-in-service",
                 Text::tr("%1 may hold volumes. Its finalizer starts a drain, but can let go before that has run. "
                          "Drain it first, with a StorageNodeOps whose action is remove.")
                     .with(each->id.label()),
                 true, each->id});
    }
    workers.removeDuplicates();
    workers.removeAll(QString());
    result.halt.changes = {{"spec.workerNodes", workers.join(", "), {}}};
    return result;
}

} // namespace

const Operator& description() {
    static const Operator known{&resources::storageNodeSets, lease,    bindingPrefix, successionOf, bindingFor, observe,
                                &resources::storageNodes,    dismantle};
    return known;
}

OperatorStatus observe(const Evidence& evidence, const QString& ns) {
    std::optional<Gap> unread;
    for (const QString& place : {ns, QString()}) { // It serves every namespace.
        for (const QString label : {"app", "app.kubernetes.io/name"}) {
            const auto [pods, gap] = evidence.list<Pod>({place, Selector::equals(label, "simplyblock-operator")});
            unread = gap ? gap : unread;
            for (const Pod* pod : pods)
                if (pod->phase == u"Running")
                    return {
                        Truth::Holds,
                        Text::tr("The simplyblock operator is running (pod %1).").with(pod->ns() + '/' + pod->name())};
        }
    }
    if (unread)
        return {Truth::Unknown,
                Text::tr("Whether the simplyblock operator is running is not known: %1.").with(unread->cause)};
    return {Truth::Fails, Text::tr("No running pod has the labels of the simplyblock operator.")};
}

bool givesEachSetAnAccount(const Evidence& evidence, const QString& ns) {
    return std::ranges::any_of(evidence.list<DaemonSet>({ns}).items, [](const DaemonSet* daemons) {
        const OwnerReference* set = daemons->controller();
        return set != nullptr && daemons->account == accountOf(set->name) &&
               daemons->accountManager.valueOr({}) == u"manager";
    });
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
