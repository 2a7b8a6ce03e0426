#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

class PodTopologySpread final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override {
        m_spreads.clear();
        for (const SpreadConstraint& constraint : pod.needs.further.spread)
            m_spreads.push_back(count(pod, constraint));
    }

    std::optional<Rejection> filter(int node) override {
        for (const Spread& spread : m_spreads)
            if (const int domain = spread.topology->domainOf[node]; domain < 0 || spread.counts[domain] > spread.most)
                return Rejection{
                    Filter::PodTopologySpread, [&spread] {
                        return Text::tr("the pod's topology spread constraint on %1 rules it out").with(spread.key);
                    }};
        return std::nullopt;
    }

private:
    struct Spread {
        QString key;
        const NodeIndex::Topology* topology = nullptr;
        std::vector<int> counts; // By domain.
        int most = 0;            // That a domain may have, to take this pod too.
    };
    /// The nodes whose pods count for a constraint, and their domains.
    struct Eligible {
        PodNeeds needs;
        std::tuple<QStringList, QString, bool, bool> terms;
        std::vector<bool> nodes;
        std::vector<int> domains;
    };

    const Eligible& eligibleFor(const PodNeeds& needs, const SpreadConstraint& constraint) {
        QStringList keys;
        for (const SpreadConstraint& each : needs.further.spread)
            keys << each.topologyKey;
        const std::tuple terms(keys, constraint.topologyKey, constraint.honoursAffinity, constraint.honoursTaints);
        for (const Eligible& known : m_eligible)
            if (known.terms == terms && known.needs.choosesNodesLike(needs))
                return known;

        Eligible& made = m_eligible.emplace_front(Eligible{needs, terms});
        for (const Node* node : m_cache.nodes.nodes())
            made.nodes.push_back(
                std::ranges::all_of(keys, [&](const QString& key) { return node->labels.contains(key); }) &&
                !(constraint.honoursTaints && taintToleration(*node, needs)) &&
                !(constraint.honoursAffinity && nodeAffinity(*node, needs)));
        const auto& members = m_cache.nodes.topology(constraint.topologyKey).members;
        for (int domain = 0; domain < countOf(members); ++domain)
            if (std::ranges::any_of(members[domain], [&](int node) { return made.nodes[node]; }))
                made.domains.push_back(domain);
        return made;
    }

    Spread count(const IncomingPod& pod, const SpreadConstraint& constraint) {
        const Labels& labels = pod.needs.labels;
        const Eligible& eligible = eligibleFor(pod.needs, constraint);
        Spread spread{constraint.topologyKey, &m_cache.nodes.topology(constraint.topologyKey)};
        spread.counts.resize(spread.topology->members.size());
        // The scheduler counts no pod for an empty selector.
        if (constraint.selector && !constraint.selector->requirements.empty()) {
            Selector selector = *constraint.selector;
            for (const QString& key : constraint.matchLabelKeys)
                if (labels.contains(key))
                    selector.requirements.push_back({key, Requirement::Operator::In, {labels[key]}});
            for (const Pod* each : m_cache.pods.selectedBy({.selector = selector}, pod.id.ns))
                if (const int node = m_cache.nodes.positionOf(each->nodeName);
                    node >= 0 && eligible.nodes[node] && !each->terminating)
                    ++spread.counts[spread.topology->domainOf[node]];
        }
        int least = 0;
        if (countOf(eligible.domains) >= std::max(constraint.minDomains, 1))
            least =
                spread.counts[std::ranges::min(eligible.domains, {}, [&](int each) { return spread.counts[each]; })];
        const bool countsItself = constraint.selector && constraint.selector->matches(labels);
        spread.most = least + constraint.maxSkew - (countsItself ? 1 : 0);
        return spread;
    }

    std::vector<Spread> m_spreads;
    std::list<Eligible> m_eligible;
};

} // namespace

std::unique_ptr<FilterPlugin> podTopologySpread(SchedulerCache& cache) {
    return std::make_unique<PodTopologySpread>(cache);
}

} // namespace unknot::filters
