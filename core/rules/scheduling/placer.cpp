#include "core/rules/scheduling/placer.h"

namespace unknot {

Placer::Placer(const Evidence& evidence, Neighbours::Reading reading, Doubts& doubts)
    : m_neighbours(evidence, m_nodes, reading, doubts), m_supply(evidence, doubts) {
    for (const Node* node : doubts.items(evidence.list<Node>()))
        m_nodes.emplace(node->name(), node);
}

std::optional<Text> Placer::closureOf(const Node& node, const PodNeeds& needs) const {
    for (const auto& [key, value] : needs.nodeSelector.asKeyValueRange())
        if (!node.labels.contains(key) || node.labels[key] != value)
            return Text::tr("it lacks the label %1=%2").with(key, value);
    if (!matchesAnyTerm(needs.nodeAffinity, node))
        return Text::tr("the pod's node affinity rules it out");
    if (!needs.nodeName.isEmpty() && needs.nodeName != node.name())
        return Text::tr("the pod's template names the node %1").with(needs.nodeName);
    if (node.isDown()) // Whatever a pod tolerates, nothing would start it.
        return Text::tr("it is not ready");
    if ((node.cordoned || m_cordoned.contains(node.name())) &&
        !needs.tolerates({"node.kubernetes.io/unschedulable", "", "NoSchedule"}))
        return Text::tr("it is cordoned");
    for (const Taint& taint : node.taints)
        if (taint.effect != "PreferNoSchedule" && !needs.tolerates(taint))
            return Text::tr("the pod does not tolerate its taint %1").with(taint.key);
    return std::nullopt;
}

Placement Placer::find(const Newcomer& newcomer) {
    std::vector<const Node*> candidates;
    candidates.reserve(m_nodes.size());
    for (const auto& [name, node] : m_nodes)
        if (name != newcomer.avoidedNode)
            candidates.push_back(node);
    std::ranges::stable_partition(candidates, [&](const Node* node) { return node->name() == newcomer.formerNode; });
    Placement nearest{.obstacle = Text::tr("there is no node")};
    std::vector<Newcomer::BoundClaim> disks = newcomer.bound;
    for (const Newcomer::NewClaim& claim : newcomer.unbound)
        if (const Volume* reserved = m_supply.sourceOf(newcomer.id.ns, claim.needs).reserved;
            reserved != nullptr && !newcomer.formerNode.isEmpty())
            disks.push_back({claim.needs.name, reserved});
    for (const auto& [claim, volume] : disks) {
        std::erase_if(candidates, [disk = volume](const Node* node) { return !disk->isReachedBy(*node); });
        if (candidates.empty())
            return {.obstacle = Text::tr("no node that it could have reaches the disk of claim %1").with(claim)};
    }

    using Stage = Placement::Miss;
    const bool isTied = candidates.size() < m_nodes.size();
    const auto miss = [&](Stage stage, const Node& node, const Text& why) {
        if (stage > nearest.miss)
            nearest = {
                nullptr,
                (isTied ? Text::tr("its disk is on node %1, but %2") : Text::tr("the nearest node is %1, but %2"))
                    .with(node.name(), why),
                stage, &node};
    };
    bool isExpected = false;
    for (const Node* node : candidates) {
        if (const auto closed = closureOf(*node, newcomer.needs)) {
            miss(Selector::matching(newcomer.needs.nodeSelector).matches(node->labels) ? Stage::Closed : Stage::Foreign,
                 *node, *closed);
            continue;
        }
        if (!std::exchange(isExpected, true))
            m_neighbours.expect(newcomer);
        if (const auto objection = m_neighbours.objectionTo(*node))
            miss(Stage::Repelled, *node, *objection);
        else if (const auto shortage = m_neighbours.shortageOn(*node))
            miss(Stage::Short, *node, *shortage);
        else if (const auto lack = m_supply.lackOn(*node, newcomer))
            miss(lack->isOfTopology ? Stage::OutOfTopology : Stage::WithoutVolume, *node, lack->text);
        else
            return {node};
    }
    return nearest;
}

Placement Placer::place(const Newcomer& newcomer) {
    Placement placement = find(newcomer);
    if (placement.node != nullptr) {
        m_supply.lackOn(*placement.node, newcomer, true);
        m_neighbours.welcome(newcomer, *placement.node);
    }
    return placement;
}

} // namespace unknot
