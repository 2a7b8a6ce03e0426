#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

std::optional<Text> nodeName(const Node& node, const PodNeeds& needs) {
    if (needs.nodeName.isEmpty() || needs.nodeName == node.name())
        return std::nullopt;
    return Text::tr("the pod's template names the node %1").with(needs.nodeName);
}

std::optional<Text> nodeReady(const Node& node, const PodNeeds& /*needs*/) {
    return node.isDown() ? std::optional(Text::tr("it is not ready")) : std::nullopt;
}

/// Most pods choose their nodes alike, so each node is judged once for all of those.
class NodeOnlyFilters final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override {
        const auto known =
            std::ranges::find_if(m_known, [&](const Verdicts& each) { return each.needs.choosesNodesLike(pod.needs); });
        m_verdicts = known != m_known.end() ? &*known : &m_known.emplace_front(Verdicts{pod.needs});
        m_verdicts->byNode.resize(m_cache.nodes.all().size());
    }

    std::optional<Rejection> filter(int node) override {
        const auto reasons = [this, node] { return nodeOnlyReasons(m_cache.nodes[node], m_verdicts->needs); };
        auto& [isJudged, rejecter] = m_verdicts->byNode[node];
        if (!std::exchange(isJudged, true))
            if (const auto found = reasons(); !found.empty())
                rejecter = found.front().first;
        if (!rejecter)
            return std::nullopt;
        return Rejection{*rejecter, [reasons] { return reasons().front().second; }};
    }

private:
    struct Verdicts {
        PodNeeds needs;
        std::vector<std::pair<bool, std::optional<Filter>>> byNode; // By node.
    };

    std::list<Verdicts> m_known;
    Verdicts* m_verdicts = nullptr;
};

} // namespace

std::optional<Text> nodeAffinity(const Node& node, const PodNeeds& needs) {
    for (const auto& [key, value] : needs.nodeSelector.asKeyValueRange())
        if (!node.labels.contains(key) || node.labels[key] != value)
            return Text::tr("it lacks the label %1=%2").with(key, value);
    if (!matchesAnyTerm(needs.nodeAffinity, node))
        return Text::tr("the pod's node affinity rules it out");
    return std::nullopt;
}

std::optional<Text> nodeUnschedulable(const Node& node, const PodNeeds& needs) {
    if (!node.cordoned || needs.tolerates(cordonTaint))
        return std::nullopt;
    return Text::tr("it is cordoned");
}

std::optional<Text> taintToleration(const Node& node, const PodNeeds& needs) {
    for (const Taint& taint : node.taints)
        if (taint.effect != u"PreferNoSchedule" && !needs.tolerates(taint))
            return Text::tr("the pod does not tolerate its taint %1").with(taint.key);
    return std::nullopt;
}

std::vector<std::pair<Filter, Text>> nodeOnlyReasons(const Node& node, const PodNeeds& needs) {
    std::vector<std::pair<Filter, Text>> reasons;
    for (const auto& [name, filter] :
         {std::pair(Filter::NodeAffinity, &nodeAffinity), std::pair(Filter::NodeName, &nodeName),
          std::pair(Filter::NodeReady, &nodeReady), std::pair(Filter::NodeUnschedulable, &nodeUnschedulable),
          std::pair(Filter::TaintToleration, &taintToleration)})
        if (auto reason = filter(node, needs))
            reasons.emplace_back(name, std::move(*reason));
    return reasons;
}

std::unique_ptr<FilterPlugin> nodeOnlyFilters(SchedulerCache& cache) {
    return std::make_unique<NodeOnlyFilters>(cache);
}

} // namespace unknot::filters
