#include "core/rules/claims/unbind_graph.h"

namespace unknot {

std::vector<ObjectId> UnbindGraph::reachable(const ObjectId& start, ObjectId Edge::* tail,
                                             ObjectId Edge::* head) const {
    std::map<ObjectId, std::vector<ObjectId>> neighbours;
    for (const Edge& wait : m_waits)
        neighbours[wait.*tail].push_back(wait.*head);
    std::vector<ObjectId> reached{start};
    std::set<ObjectId> seen{start};
    for (size_t next = 0; next < reached.size(); ++next)
        for (const ObjectId& neighbour : neighbours[reached[next]])
            if (seen.insert(neighbour).second)
                reached.push_back(neighbour);
    return reached;
}

std::vector<ObjectId> UnbindGraph::cycleThrough(const ObjectId& start) const {
    // A vertex's strongly connected component is what it reaches that also reaches it.
    std::vector<ObjectId> cycle = reachable(start, &Edge::waiter, &Edge::awaited);
    const std::vector<ObjectId> reaching = reachable(start, &Edge::awaited, &Edge::waiter);
    const std::set<ObjectId> leadsBack(reaching.begin(), reaching.end());
    std::erase_if(cycle, [&](const ObjectId& id) { return !leadsBack.contains(id); });
    return cycle.size() < 2 ? std::vector<ObjectId>() : cycle;
}

Diagram UnbindGraph::diagram(const ObjectId& start, const std::function<Text(const ObjectId&)>& noteOn) const {
    using enum Diagram::EdgeStyle;
    const std::vector<ObjectId> cycle = cycleThrough(start);
    const std::set<ObjectId> onCycle(cycle.begin(), cycle.end());
    Diagram diagram;
    for (const ObjectId& member : cycle)
        diagram.add({member, noteOn(member), Diagram::NodeStyle::Endangered});
    diagram.add({start});
    for (const auto& [waiter, awaited, reason, isCut] : m_waits) {
        diagram.add({awaited, noteOn(awaited)});
        diagram.connect({waiter, awaited, reason,
                         isCut                                                   ? Cut
                         : onCycle.contains(waiter) && onCycle.contains(awaited) ? Cycle
                                                                                 : Waits});
    }
    return diagram;
}

} // namespace unknot
