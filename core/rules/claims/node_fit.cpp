#include "core/rules/claims/node_fit.h"

#include "core/model/annotations.h"
#include "core/rules/claims/availability.h"
#include "core/rules/claims/storage.h"

#include <QLocale>

namespace unknot {

namespace {

std::optional<Text> claimObstacle(const Evidence& evidence, const Node& node, const QString& ns, const QString& name) {
    const auto [claim, gap] = evidence.find<Claim>(ns, name);
    if (claim == nullptr)
        return gap ? std::optional(Text::tr("claim %1 was not read").with(name)) : std::nullopt;
    if (claim->isUnbound()) {
        const QString chosen = claim->annotations.value(annotation::selectedNode, node.name());
        return chosen == node.name() ? std::nullopt
                                     : std::optional(Text::tr("claim %1 is promised to node %2").with(name, chosen));
    }
    const Volume* volume = evidence.find<Volume>({}, claim->volumeName).object;
    if (volume == nullptr)
        return Text::tr("the volume of claim %1 is missing or was not read").with(name);
    return matchesAnyTerm(volume->requiredNodeAffinity, node)
               ? std::nullopt
               : std::optional(Text::tr("the disk of claim %1 is elsewhere").with(name));
}

} // namespace

std::vector<Text> placementObstacles(const Evidence& evidence, const Pod& pod, const Node& node,
                                     const QStringList& ignoredClaims) {
    std::vector<Text> obstacles;
    for (const auto& [key, value] : pod.nodeSelector.asKeyValueRange())
        if (!Selector::equals(key, value).matches(node.labels))
            obstacles.push_back(Text::tr("it lacks the label %1=%2").with(key, value));
    if (!matchesAnyTerm(pod.requiredNodeAffinity, node))
        obstacles.push_back(Text::tr("the pod's node affinity rules it out"));
    for (const Taint& taint : node.taints)
        if (taint.effect != "PreferNoSchedule" && !pod.tolerates(taint))
            obstacles.push_back(Text::tr("the pod does not tolerate its taint %1").with(taint.key));
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (const auto obstacle = ignoredClaims.contains(mount.claim)
                                      ? std::nullopt
                                      : claimObstacle(evidence, node, pod.ns(), mount.claim))
            obstacles.push_back(*obstacle);
    return obstacles;
}

std::optional<Text> shortageOn(const Evidence& evidence, const Pod& pod, const Node& node) {
    if (pod.demands.requests.cores <= 0 && pod.demands.requests.bytes <= 0)
        return std::nullopt;
    Capacity left = node.allocatable;
    const auto [neighbours, gap] = evidence.list<Pod>({.node = node.name()});
    // Many users may read only their own namespace. A read that failed is another matter.
    if (gap && gap->reason == Gap::Reason::Failed)
        return Text::tr("its pods could not be read (%1)").with(gap->cause);
    for (const Pod* other : neighbours) {
        if (other->id != pod.id && other->isLive()) {
            left.cores -= other->demands.requests.cores;
            left.bytes -= other->demands.requests.bytes;
        }
    }
    constexpr double leastCores = 0.0005; // Sums of thousandths are not exact.
    const auto size = [](double bytes) {
        return QLocale::c().formattedDataSize(std::llround(std::max(bytes, 0.0)), 1);
    };
    if (node.allocatable.cores > 0 && pod.demands.requests.cores > std::max(left.cores, 0.0) + leastCores)
        return Text::tr("it has %1 CPU left, and the pod requests %2")
            .with(QString::number(std::max(left.cores, 0.0)), QString::number(pod.demands.requests.cores));
    if (node.allocatable.bytes > 0 && pod.demands.requests.bytes > std::max(left.bytes, 0.0))
        return Text::tr("it has %1 of memory left, and the pod requests %2")
            .with(size(left.bytes), size(pod.demands.requests.bytes));
    return std::nullopt;
}

std::vector<Text> obstaclesOn(const Evidence& evidence, const Pod& pod, const Node& node,
                              const QStringList& ignoredClaims, Rules rules) {
    std::vector<Text> obstacles = placementObstacles(evidence, pod, node, ignoredClaims);
    if (!obstacles.empty())
        return obstacles;
    if (const Link closed = judgeUnavailable(evidence, pod, node, rules).link; closed.truth != Truth::Fails)
        return {closed.statement};
    if (const auto shortage = shortageOn(evidence, pod, node))
        obstacles.push_back(*shortage);
    return obstacles;
}

std::vector<NodeFit> fitOnEachNode(const Evidence& evidence, const Pod& pod) {
    const std::vector<const Node*> nodes = evidence.list<Node>().items;
    std::vector<std::pair<const Node*, std::vector<Text>>> ranked;
    ranked.reserve(nodes.size());
    for (const Node* node : nodes)
        ranked.emplace_back(node, placementObstacles(evidence, pod, *node));
    std::ranges::stable_sort(ranked, std::less{}, [](const auto& each) { return each.second.size(); });

    // To find a node's pods, the API server goes through all of the cluster's. So only open questions get that.
    constexpr size_t mostSearched = 4;
    std::vector<NodeFit> fits;
    for (auto& [node, obstacles] : ranked) {
        if (obstacles.empty() && fits.size() < mostSearched) {
            if (const Link closed = judgeUnavailable(evidence, pod, *node, Rules::Extended).link; closed.isTrue())
                obstacles.push_back(closed.statement);
            if (const auto shortage = shortageOn(evidence, pod, *node))
                obstacles.push_back(*shortage);
        }
        fits.push_back({node->id, std::move(obstacles)});
    }
    return fits;
}

} // namespace unknot
