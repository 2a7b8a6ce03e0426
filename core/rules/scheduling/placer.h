#pragma once

#include "core/rules/scheduling/neighbours.h"
#include "core/rules/scheduling/supply.h"

namespace unknot {

struct Placement {
    /// Which filter ruled a node out. A later one is a nearer miss.
    enum class Miss { None, Foreign, Closed, Repelled, Short, OutOfTopology, WithoutVolume };

    const Node* node = nullptr; // One that fits. The scheduler may prefer another.
    Text obstacle;              // Without one: why not, going by the nearest miss.
    Miss miss = Miss::None;
    const Node* nearest = nullptr;

    /// The nearest node would fit, if only the pod's new claims could get volumes.
    [[nodiscard]] bool lacksVolume() const { return miss == Miss::WithoutVolume; }
};

/// The scheduler's filters, without preemption. It says what would be, and so is never part of a mis-pin's proof.
class Placer {
public:
    Placer(const Evidence& evidence, Neighbours::Reading reading, Doubts& doubts);

    // Set the scene first.
    void removeNode(const QString& name) { m_nodes.erase(name); }
    void cordon(const QString& name) { m_cordoned.insert(name); }
    void forget(const ObjectId& pod) { m_neighbours.forget(pod); }

    Placement find(const Newcomer& newcomer);
    /// The same, and those that follow find it there.
    Placement place(const Newcomer& newcomer);

    /// What the node's own state, labels and taints hold against the pod.
    [[nodiscard]] std::optional<Text> closureOf(const Node& node, const PodNeeds& needs) const;
    [[nodiscard]] const Neighbours::Nodes& nodes() const { return m_nodes; }
    [[nodiscard]] Supply& supply() { return m_supply; }

private:
    Neighbours::Nodes m_nodes;
    std::set<QString> m_cordoned;
    Neighbours m_neighbours;
    Supply m_supply;
};

} // namespace unknot
