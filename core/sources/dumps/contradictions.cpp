#include "core/sources/dumps/contradictions.h"

#include "core/model/condition.h"
#include "core/model/object_codec.h"
#include "core/model/objects.h"

#include <QHash>
#include <span>

namespace unknot {

namespace {

using Stores = std::map<Kind, Store>;

std::span<const ObjectPtr> objectsOf(const Stores& stores, const Resource& resource) {
    const auto store = stores.find(resource.kind);
    return store == stores.end() ? std::span<const ObjectPtr>() : store->second.objects;
}

/// A node's Lease goes with the node.
const Heartbeat* leaseOfAMissingNode(const Stores& stores, const QSet<QString>& nodes, QDateTime latest) {
    std::vector<const Heartbeat*> leases;
    for (const ObjectPtr& object : objectsOf(stores, resources::leases))
        if (const auto* lease = object->as<Heartbeat>(); lease != nullptr && lease->ns() == Heartbeat::ofNodes) {
            leases.push_back(lease);
            latest = std::max(latest, parseTimestamp(lease->renewed));
        }
    constexpr int leaseSeconds = 40;
    const auto isRecent = [&](const QString& time) {
        return !time.isEmpty() && parseTimestamp(time) >= latest.addSecs(-leaseSeconds);
    };
    for (const Heartbeat* lease : leases) // A new one is of a node that joined between the two lists.
        if (!nodes.contains(lease->name()) && isRecent(lease->renewed) && !isRecent(lease->creationTimestamp))
            return lease;
    return nullptr;
}

std::optional<Text> signOfAFurtherNode(const Stores& stores, const Origins& origins) {
    QSet<QString> nodes;
    for (const ObjectPtr& node : objectsOf(stores, resources::nodes))
        nodes.insert(node->name());
    for (const ObjectPtr& object : objectsOf(stores, resources::pods))
        if (const Pod* pod = object->as<Pod>(); pod != nullptr && pod->ready && pod->isLive() &&
                                                !nodes.contains(pod->nodeName) &&
                                                !origins.podsListedWithNodes.contains(pod->uid))
            return Text::tr("%1 is Ready on node %2, which the source lacks").with(pod->id.toString(), pod->nodeName);
    if (const Heartbeat* lease = leaseOfAMissingNode(stores, nodes, origins.lastCreation))
        return Text::tr("node %1 renews its Lease, but the source lacks it").with(lease->name());
    return std::nullopt;
}

/// Where pods are listed namespace by namespace, one that has workloads or claims must have its list too.
void addMissingPodLists(const Stores& stores, const Origins& origins, std::vector<Contradiction>& found) {
    using namespace resources;
    const auto listed = stores.find(pods.kind);
    if (origins.hasWidePodList || listed == stores.end() || listed->second.readIn.empty() ||
        listed->second.readIn.contains({}))
        return;
    for (const Resource* kind : Resources{&statefulSets, &deployments, &daemonSets, &claims})
        for (const ObjectPtr& each : objectsOf(stores, *kind))
            if (!listed->second.readIn.contains(each->ns()) && !origins.besidePods.contains(each->ns()))
                found.push_back({pods.kind, each->ns(),
                                 Text::tr("the source has no list of pods for namespace %1").with(each->ns())});
}

/// The API server has only one content for each revision.
bool isEditedCopy(const Object& one, const Object& other) {
    if (one.resourceVersion != other.resourceVersion || one.apiVersion != other.apiVersion)
        return false;
    QStringList differing = differingFields(one, other);
    differing.removeAll("deletion"); // It draws on managedFields, which only some tools print.
    return !differing.isEmpty();
}

/// Only one of two such objects is kept, and it could hide the other.
void addNamesakes(const Store& store, const Origins& origins, std::vector<Contradiction>& found) {
    const bool holdAllFields = !origins.firstSnapshot.isValid(); // A snapshot of an earlier release lacks some.
    QHash<std::pair<QString, QString>, const Object*> latest;
    for (const ObjectPtr& object : store.objects) {
        if (origins.refetched.contains(object.get()))
            continue;
        const auto add = [&](Text cause) {
            found.push_back({object->id.kind, object->ns(), std::move(cause).with(object->id.toString())});
        };
        const Object*& seen = latest[{object->ns(), object->name()}];
        if (seen != nullptr && !seen->uid.isEmpty() && seen->uid != object->uid)
            add(Text::tr("the source has %1 with two UIDs, so it mixes clusters or times"));
        else if (seen != nullptr && holdAllFields && !origins.singles.contains(object.get()) &&
                 isEditedCopy(*seen, *object))
            add(Text::tr("the source has two different copies of one revision of %1, so one was edited"));
        if (seen == nullptr || seen->resourceVersion.toULongLong() <= object->resourceVersion.toULongLong())
            seen = object.get();
    }
}

} // namespace

std::vector<Contradiction> contradictionsIn(const Stores& stores, const Origins& origins) {
    std::vector<Contradiction> found;
    addMissingPodLists(stores, origins, found);
    if (stores.contains(resources::nodes.kind))
        if (const std::optional<Text> sign = signOfAFurtherNode(stores, origins))
            found.push_back({resources::nodes.kind, {}, *sign});
    for (const auto& [kind, store] : stores)
        addNamesakes(store, origins, found);
    std::map<QString, bool> hasAPhase; // The API server gives every pod one.
    for (const ObjectPtr& object : objectsOf(stores, resources::pods))
        if (const Pod* pod = object->as<Pod>())
            hasAPhase[pod->ns()] |= !pod->phase.isEmpty();
    for (const auto& [ns, has] : hasAPhase)
        if (!has)
            found.push_back({resources::pods.kind, ns, Text::tr("the source leaves out their status")});
    // No one time would be right for the waits of both.
    constexpr int mostSecondsApart = 300;
    if (origins.firstSnapshot.isValid() && origins.lastCreation > origins.firstSnapshot.addSecs(mostSecondsApart))
        found.push_back(
            {resources::pods.kind, {}, Text::tr("the source mixes a snapshot with objects that were made later")});
    return found;
}

} // namespace unknot
