#include "core/rules/claims/zones.h"

namespace unknot {

namespace {

const QString zoneLabel = "topology.kubernetes.io/zone";

} // namespace

QString zoneOf(const Node& node) {
    return node.labels.value(zoneLabel);
}

bool DownZones::contains(const Node& node) {
    if (!node.isDown() || zoneOf(node).isEmpty())
        return false;
    const auto [entry, isNew] = m_areDown.try_emplace(zoneOf(node));
    if (isNew) {
        const auto nodes = m_evidence.list<Node>({.labels = Selector::equals(zoneLabel, zoneOf(node))}).items;
        entry->second = nodes.size() > 1 && std::ranges::all_of(nodes, &Node::isDown);
    }
    return entry->second;
}

} // namespace unknot
