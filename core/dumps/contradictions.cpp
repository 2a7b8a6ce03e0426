#include "core/dumps/contradictions.h"

#include "core/model/condition.h"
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

std::optional<Text> signOfAFurtherNode(const Stores& stores, const QSet<QString>& podsListedWithNodes,
                                       const QDateTime& lastHeartbeat) {
    QSet<QString> nodes;
    for (const ObjectPtr& node : objectsOf(stores, resources::nodes))
        nodes.insert(node->name());
    for (const ObjectPtr& object : objectsOf(stores, resources::pods))
        if (const Pod* pod = object->as<Pod>(); pod != nullptr && pod->ready && pod->isLive() &&
                                                !nodes.contains(pod->nodeName) &&
                                                !podsListedWithNodes.contains(pod->uid))
            return Text::tr("%1 is Ready on node %2, which the source lacks").with(pod->id.toString(), pod->nodeName);
    // A node owns its Lease, so that goes with it.
    constexpr int leaseSeconds = 40;
    for (const ObjectPtr& object : objectsOf(stores, resources::leases))
        if (const auto* lease = object->as<Heartbeat>();
            lease != nullptr && lease->ns() == Heartbeat::ofNodes && !lease->owners.empty() &&
            !nodes.contains(lease->name()) && parseTimestamp(lease->renewed) >= lastHeartbeat.addSecs(-leaseSeconds))
            return Text::tr("node %1 renews its Lease, but the source lacks it").with(lease->name());
    return std::nullopt;
}

/// Only one of two such objects is kept, and it could hide the other.
void addNamesakes(const Store& store, std::vector<Contradiction>& found) {
    QHash<std::pair<QString, QString>, QString> uids;
    for (const ObjectPtr& object : store.objects) {
        QString& uid = uids[{object->ns(), object->name()}];
        if (!uid.isEmpty() && uid != object->uid)
            found.push_back({object->id.kind, object->ns(),
                             Text::tr("the source has %1 with two UIDs, so it mixes clusters or times")
                                 .with(object->id.toString())});
        uid = object->uid;
    }
}

} // namespace

std::vector<Contradiction> contradictionsIn(const Stores& stores, const QSet<QString>& podsListedWithNodes,
                                            const QDateTime& lastHeartbeat) {
    std::vector<Contradiction> found;
    if (stores.contains(resources::nodes.kind))
        if (const std::optional<Text> sign = signOfAFurtherNode(stores, podsListedWithNodes, lastHeartbeat))
            found.push_back({resources::nodes.kind, {}, *sign});
    for (const auto& [kind, store] : stores)
        addNamesakes(store, found);
    // The API server gives every pod a phase.
    const auto pods = objectsOf(stores, resources::pods);
    const auto lacksAPhase = [](const ObjectPtr& each) {
        return each->as<Pod>() != nullptr && each->as<Pod>()->phase.isEmpty();
    };
    if (!pods.empty() && std::ranges::all_of(pods, lacksAPhase))
        found.push_back({resources::pods.kind, {}, Text::tr("the source leaves out their status")});
    return found;
}

} // namespace unknot
