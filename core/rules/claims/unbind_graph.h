#pragma once

#include "core/model/diagram.h"

#include <functional>

namespace unknot {

/// Who waits for whom in an unbind's proof. core/rules/waits has the general graph.
class UnbindGraph {
public:
    struct Edge {
        ObjectId waiter;
        ObjectId awaited;
        Text reason;
        bool isCut = false; // A fix need not honour it.
    };

    void add(Edge wait) { m_waits.push_back(std::move(wait)); }

    /// The strongly connected component of an object, starting with it. Empty if it is on no cycle.
    [[nodiscard]] std::vector<ObjectId> cycleThrough(const ObjectId& start) const;

    /// With that cycle marked. `noteOn` words a box.
    [[nodiscard]] Diagram diagram(const ObjectId& start, const std::function<Text(const ObjectId&)>& noteOn) const;

private:
    [[nodiscard]] std::vector<ObjectId> reachable(const ObjectId& start, ObjectId Edge::* tail,
                                                  ObjectId Edge::* head) const;

    std::vector<Edge> m_waits;
};

} // namespace unknot
