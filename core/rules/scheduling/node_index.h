#pragma once

#include "core/model/objects.h"

#include <QHash>

namespace unknot {

/// Finds nodes by their labels without a pass over all of them. It names a node by its position in `nodes()`.
class NodeIndex {
public:
    using Positions = std::vector<int>;
    /// The nodes by the value of one label, such as the zone. Each value is a domain.
    struct Topology {
        std::vector<int> domainOf; // By node. It is -1 for one without the label.
        QHash<QString, int> domains;
        std::vector<Positions> members; // By domain.
    };

    explicit NodeIndex(std::vector<const Node*> nodes);

    [[nodiscard]] const std::vector<const Node*>& nodes() const { return m_nodes; }
    [[nodiscard]] const Node& operator[](int position) const { return *m_nodes[position]; }
    [[nodiscard]] const Positions& all() const { return m_all; }
    /// -1 if there is no such node.
    [[nodiscard]] int positionOf(const QString& name) const { return m_positions.value(name, -1); }
    const Topology& topology(const QString& key);
    /// Those that can use the volume, in order.
    Positions reaching(const Volume& volume);

private:
    std::vector<const Node*> m_nodes;
    Positions m_all;
    QHash<QString, int> m_positions;
    std::map<QString, Topology> m_topologies;
    std::vector<std::pair<const Volume*, Positions>> m_zones; // One volume stands for all of its zone.
};

} // namespace unknot
