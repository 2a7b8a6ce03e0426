#include "core/rules/scheduling/scheduler.h"

namespace unknot {

namespace {

std::vector<const Node*> remaining(std::vector<const Node*> nodes, const Supposition& supposed,
                                   std::list<Node>& copies) {
    const auto namesOf = [](const std::vector<const Object*>& objects) {
        QSet<QString> names;
        for (const Object* object : objects)
            if (object->as<Node>() != nullptr)
                names.insert(object->name());
        return names;
    };
    const QSet<QString> lost = namesOf(supposed.gone);
    const QSet<QString> cordoned = namesOf(supposed.cordoned);
    if (!supposed.keepsLostNodes)
        std::erase_if(nodes, [&](const Node* node) { return lost.contains(node->name()); });
    for (const Node*& node : nodes) {
        // A spread constraint can go by the taints.
        if (lost.contains(node->name())) {
            copies.emplace_back(*node).readyStatus = "Unknown";
            copies.back().taints.push_back({"node.kubernetes.io/unreachable", "", "NoSchedule"});
            node = &copies.back();
        } else if (cordoned.contains(node->name())) {
            copies.emplace_back(*node).cordoned = true;
            copies.back().taints.push_back(cordonTaint);
            node = &copies.back();
        }
    }
    for (const Node& node : supposed.added)
        nodes.push_back(&copies.emplace_back(node));
    return nodes;
}

} // namespace

Scheduler::Scheduler(const Evidence& evidence, PodReading reading, Doubts& doubts, const Supposition& supposed)
    : m_cache{evidence, doubts, NodeIndex(remaining(doubts.items(evidence.list<Node>()), supposed, m_changedNodes)),
              ScheduledPods(evidence, reading, doubts), VolumeSources(evidence)} {
    for (const Object* object : supposed.gone)
        if (object->as<Pod>() != nullptr)
            m_cache.pods.forget(object->id);
    m_plugins.push_back(filters::nodeOnlyFilters(m_cache));
    m_plugins.push_back(filters::interPodAffinity(m_cache, reading));
    m_plugins.push_back(filters::podTopologySpread(m_cache));
    if (reading != PodReading::OwnTerms) {
        m_plugins.push_back(filters::nodePorts(m_cache));
        m_plugins.push_back(filters::nodeResourcesFit(m_cache));
        m_plugins.push_back(filters::nodeVolumeLimits(m_cache));
    }
    m_plugins.push_back(filters::volumeBinding(m_cache));
}

std::optional<Rejection> Scheduler::filter(const IncomingPod& pod, int node) {
    for (size_t index = 0; index < m_plugins.size(); ++index) {
        if (index == m_prepared)
            m_plugins[m_prepared++]->preFilter(pod);
        if (std::optional<Rejection> rejection = m_plugins[index]->filter(node)) {
            if (index + 1 == m_prepared)
                m_lastRejecter = m_plugins[index].get();
            return rejection;
        }
    }
    return std::nullopt;
}

Placement Scheduler::find(const IncomingPod& pod) {
    NodeIndex& nodes = m_cache.nodes;
    std::vector<IncomingPod::BoundClaim> disks = pod.bound;
    for (const IncomingPod::NewClaim& claim : pod.unbound)
        if (const Volume* reserved = m_cache.volumes.sourceOf(pod.id.ns, claim.needs).reserved;
            reserved != nullptr && !pod.formerNode.isEmpty())
            disks.push_back({claim.needs.name, reserved});

    std::optional<NodeIndex::Positions> tied; // The nodes that reach its disks, unless all do.
    for (const auto& [claim, volume] : disks) {
        if (!volume->isPinned())
            continue;
        NodeIndex::Positions reaching = nodes.reaching(*volume);
        if (tied)
            std::erase_if(reaching, [&](int node) { return !std::ranges::binary_search(*tied, node); });
        if (reaching.empty())
            return {
                .obstacle =
                    Text::tr("the disk of claim %1 cannot be reached from any node that the pod can use").with(claim)};
        if (reaching.size() < nodes.all().size())
            tied = std::move(reaching);
    }
    const NodeIndex::Positions& candidates = tied ? *tied : nodes.all();

    m_prepared = 0;
    m_lastRejecter = nullptr;
    Placement best{.obstacle = Text::tr("there is no node")};
    const int avoided = nodes.positionOf(pod.avoidedNode);
    const auto fits = [&](int node) {
        if (node == avoided)
            return false;
        // Most nodes of a full cluster fail alike, and one that the same plugin rejects is no nearer miss.
        if (const auto again = m_lastRejecter != nullptr ? m_lastRejecter->filter(node) : std::nullopt;
            again && again->filter <= best.filter)
            return false;
        const std::optional<Rejection> rejection = filter(pod, node);
        if (!rejection) {
            best = {&nodes[node]};
        } else if (rejection->filter > best.filter) {
            Text sentence = tied ? Text::tr("its disk is on node %1, which is ruled out because %2")
                                 : Text::tr("the node that fits best is %1, but %2");
            best = {nullptr, std::move(sentence).with(nodes[node].name(), rejection->reason()), &nodes[node],
                    rejection->filter};
            if (rejection->claim != nullptr)
                best.claimWithoutVolume = *rejection->claim;
            best.otherPod = rejection->otherPod;
        }
        return !rejection;
    };
    if (const int former = nodes.positionOf(pod.formerNode);
        !std::ranges::binary_search(candidates, former) || !fits(former))
        for (const int node : candidates)
            if (fits(node))
                break;
    return best;
}

Placement Scheduler::place(const IncomingPod& pod) {
    Placement placement = find(pod);
    if (placement.node == nullptr)
        return placement;
    for (const auto& plugin : m_plugins)
        plugin->reserve(m_cache.nodes.positionOf(placement.node->name()));
    Pod assumed;
    assumed.id = pod.id;
    assumed.nodeName = placement.node->name();
    assumed.labels = pod.needs.labels;
    assumed.requiredAntiAffinity = pod.needs.antiAffinity;
    assumed.demands.hostPorts = pod.needs.hostPorts;
    assumed.furtherNeeds = pod.needs.further;
    m_cache.pods.assume(std::move(assumed));
    return placement;
}

std::vector<NodeFit> Scheduler::fitOnEachNode(const IncomingPod& pod) {
    std::vector<NodeFit> fits;
    for (const Node* node : m_cache.nodes.nodes()) {
        std::vector<Text>& obstacles = fits.emplace_back(NodeFit{node->id}).obstacles;
        for (const auto& [filter, reason] : filters::nodeOnlyReasons(*node, pod.needs))
            obstacles.push_back(reason);
        for (const auto& [claim, volume] : pod.bound)
            if (!volume->isReachedBy(*node))
                obstacles.push_back(Text::tr("the disk of claim %1 is elsewhere").with(claim));
    }
    std::ranges::stable_sort(fits, std::less{}, [](const NodeFit& each) { return each.obstacles.size(); });

    // To find a node's pods, the API server goes through all of the cluster's. So only a few nodes get that.
    constexpr int mostSearched = 4;
    m_prepared = 0;
    for (int searched = 0; auto& [node, obstacles] : fits) {
        if (!obstacles.empty())
            break;
        if (++searched > mostSearched)
            obstacles.push_back(Text::tr("the pods on it were not checked"));
        else if (const auto rejection = filter(pod, m_cache.nodes.positionOf(node.name)))
            obstacles.push_back(rejection->reason());
    }
    return fits;
}

std::vector<NodeFit> fitOnEachNode(const Evidence& evidence, const Pod& pod) {
    Doubts doubts;
    return Scheduler(evidence, PodReading::ByNode, doubts).fitOnEachNode(IncomingPod::waiting(evidence, pod, doubts));
}

} // namespace unknot
