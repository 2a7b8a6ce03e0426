#include "core/rules/scheduling/node_index.h"

#include "core/model/text.h"

namespace unknot {

NodeIndex::NodeIndex(std::vector<const Node*> nodes) : m_nodes(std::move(nodes)) {
    for (const Node* node : m_nodes) {
        m_all.push_back(countOf(m_all));
        m_positions.insert(node->name(), m_all.back());
    }
}

const NodeIndex::Topology& NodeIndex::topology(const QString& key) {
    const auto [entry, isNew] = m_topologies.try_emplace(key);
    Topology& made = entry->second;
    if (!isNew)
        return made;
    made.domainOf.assign(m_nodes.size(), -1);
    for (const int node : m_all) {
        const auto label = m_nodes[node]->labels.constFind(key);
        if (label == m_nodes[node]->labels.cend())
            continue;
        if (!made.domains.contains(*label)) {
            made.domains.insert(*label, countOf(made.members));
            made.members.emplace_back();
        }
        made.domainOf[node] = made.domains[*label];
        made.members[made.domainOf[node]].push_back(node);
    }
    return made;
}

NodeIndex::Positions NodeIndex::reaching(const Volume& volume) {
    for (const auto& [alike, nodes] : m_zones)
        if (alike->requiredNodeAffinity == volume.requiredNodeAffinity && alike->topology() == volume.topology())
            return nodes;

    Positions found = volume.requiredNodeAffinity.empty() ? m_all : Positions();
    for (const NodeSelectorTerm& term : volume.requiredNodeAffinity) {
        const auto needed = std::ranges::find(term.labels.requirements, Requirement::Operator::In, &Requirement::op);
        if (needed == term.labels.requirements.end()) {
            found = m_all;
            break;
        }
        const Topology& byLabel = topology(needed->key);
        for (const QString& value : needed->values)
            if (const int domain = byLabel.domains.value(value, -1); domain >= 0)
                std::ranges::copy(byLabel.members[domain], std::back_inserter(found));
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    std::erase_if(found, [&](int node) { return !volume.isReachedBy(*m_nodes[node]); });
    if (found.size() > 1)
        m_zones.emplace_back(&volume, found);
    return found;
}

} // namespace unknot
