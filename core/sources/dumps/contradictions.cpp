#include "core/sources/dumps/contradictions.h"

#include "core/model/objects.h"

#include <QHash>

namespace unknot {

namespace {

std::optional<Contradiction> readyPodOnAMissingNode(const Store& nodes, const Store& pods, const Origins& origins) {
    QSet<QString> names;
    for (const ObjectPtr& node : nodes.objects)
        names.insert(node->name());
    for (const ObjectPtr& object : pods.objects) {
        const Pod* pod = object->as<Pod>();
        if (pod != nullptr && pod->ready && pod->isLive() && !names.contains(pod->nodeName) &&
            !origins.podsListedWithNodes.contains(pod->uid))
            return Contradiction{
                resources::nodes.kind,
                {},
                Text::tr("%1 is Ready on node %2, which the source lacks").with(pod->id.toString(), pod->nodeName)};
    }
    return std::nullopt;
}

/// Only one of two such objects is kept, and it could hide the other.
void addNamesWithTwoUids(const Store& store, const Origins& origins, std::vector<Contradiction>& found) {
    QHash<std::pair<QString, QString>, QString> uids;
    for (const ObjectPtr& object : store.objects) {
        if (origins.refetched.contains(object.get()))
            continue;
        QString& uid = uids[{object->ns(), object->name()}];
        if (!uid.isEmpty() && uid != object->uid)
            found.push_back({object->id.kind, object->ns(),
                             Text::tr("the source has %1 with two UIDs, so it mixes clusters or times")
                                 .with(object->id.toString())});
        uid = object->uid;
    }
}

} // namespace

std::vector<Contradiction> contradictionsIn(const std::map<Kind, Store>& stores, const Origins& origins) {
    std::vector<Contradiction> found;
    if (stores.contains(resources::nodes.kind) && stores.contains(resources::pods.kind))
        if (auto sign =
                readyPodOnAMissingNode(stores.at(resources::nodes.kind), stores.at(resources::pods.kind), origins))
            found.push_back(*sign);
    for (const auto& [kind, store] : stores)
        addNamesWithTwoUids(store, origins, found);
    return found;
}

} // namespace unknot
