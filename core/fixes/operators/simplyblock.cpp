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

} // namespace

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
                Text::tr("Unknot cannot tell whether the simplyblock operator is running: %1.").with(unread->cause)};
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
    std::erase_if(pods.items, [&](const Pod* pod) { return !pod->isControlledBy(set) || pod->hasFinished(); });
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
    Step step = Step::on(Verb::Patch, resources::accounts, legacy,
                         Text::tr("Make %1 the owner of the shared ServiceAccount").with(heir.name()));
    step.set({"metadata", "ownerReferences"}, compactJson(before), after);
    return step;
}

Step haltStep(const Resource& served, const Object& set, const std::vector<const Object*>& nodes) {
    Step halt = Step::on(Verb::Patch, served, set,
                         Text::tr("Remove the worker nodes from the StorageNodeSet, so that the operator does not "
                                  "recreate their StorageNodes"));
    halt.set({"spec", "workerNodes"}, {}, QJsonValue::Null);
    halt.set({"spec", "nodeConfigs"}, {}, QJsonValue::Null);
    QStringList workers;
    for (const Object* each : nodes)
        if (const StorageNode* node = each->as<StorageNode>(); node != nullptr && !node->worker.isEmpty())
            workers << node->worker;
    workers.removeDuplicates();
    halt.changes = {{"spec.workerNodes", workers.join(", "), {}}};
    return halt;
}

} // namespace unknot::simplyblock
