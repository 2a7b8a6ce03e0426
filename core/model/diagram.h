#pragma once

#include "core/model/kinds.h"
#include "core/model/text.h"

#include <algorithm>

namespace unknot {

/// What to draw, without geometry. Every style comes with words, so colour never carries a state alone.
struct Diagram {
    enum class NodeStyle { Plain, Endangered, Hazard };
    enum class EdgeStyle { Owns, Uses, Endangered, Waits, Cycle, Cut, Evidence };

    struct Node {
        ObjectId id;
        Text note;
        NodeStyle style = NodeStyle::Plain;
    };
    struct Edge {
        ObjectId from;
        ObjectId to;
        Text label;
        EdgeStyle style = EdgeStyle::Evidence;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    [[nodiscard]] bool contains(const ObjectId& id) const { return std::ranges::count(nodes, id, &Node::id) > 0; }

    /// The first node with an id stands.
    void add(Node node) {
        if (!contains(node.id))
            nodes.push_back(std::move(node));
    }

    /// Adds missing ends as plain nodes. The first edge between two nodes stands.
    void connect(Edge edge) {
        add({edge.from});
        add({edge.to});
        if (std::ranges::none_of(edges, [&](const Edge& old) { return old.from == edge.from && old.to == edge.to; }))
            edges.push_back(std::move(edge));
    }
};

} // namespace unknot
