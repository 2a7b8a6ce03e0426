#include "core/rules/claims/occupancy.h"

namespace unknot {

namespace {

/// Searches for an occupant. What cannot be read hides occupants, and so only ever withholds a proof.
class OccupantSearch {
public:
    OccupantSearch(const Evidence& evidence, const Pod& pod, const Node& node)
        : m_evidence(evidence), m_pod(pod), m_node(node) {}

    std::optional<Link> byPlainTerm() {
        if (!m_node.labels.contains(hostnameLabel)) // The scheduler ignores a term whose key the node lacks.
            return std::nullopt;
        for (const AntiAffinityTerm& term : m_pod.requiredAntiAffinity) {
            const bool plain = term.topologyKey == hostnameLabel && !term.namespaceSelector && !term.hasLabelKeys &&
                               (term.namespaces.isEmpty() || term.namespaces == QStringList{m_pod.ns()});
            if (!plain || !term.selector || !term.selector->isValid())
                continue;
            for (const Pod* rival : livePods({m_pod.ns(), *term.selector}))
                if (rival->nodeName == m_node.name())
                    return Link::holds("occupied",
                                       Text::tr("Node %1 runs %2, and anti-affinity keeps %3 away from that pod")
                                           .with(m_node.name(), rival->name(), m_pod.name()))
                        .on(rival->id, "spec.nodeName", m_node.name());
        }
        return std::nullopt;
    }

    std::optional<Link> byHostPort() {
        for (const HostPort& wanted : m_pod.demands.hostPorts)
            for (const Pod* rival : livePods({.node = m_node.name()}))
                if (std::ranges::any_of(rival->demands.hostPorts,
                                        [&](const HostPort& held) { return held.collidesWith(wanted); }))
                    return Link::holds("host-port",
                                       Text::tr("Node %1 runs %2, which holds host port %3")
                                           .with(m_node.name(), rival->name(), QString::number(wanted.number)))
                        .on(rival->id, "spec.containers[].ports[].hostPort", QString::number(wanted.number));
        return std::nullopt;
    }

    std::optional<Link> byOwnTerm() {
        for (const AntiAffinityTerm& term : m_pod.requiredAntiAffinity) {
            if (!term.selector || !term.selector->isValid())
                continue;
            const bool ownNamespace = !term.namespaceSelector && term.namespaces.isEmpty();
            for (const Pod* rival : livePods({ownNamespace ? m_pod.ns() : QString(), *term.selector}))
                if (selects(term, m_pod, *rival) && sharesDomain(*rival, term.topologyKey))
                    return repelled(m_pod, *rival, *rival, term);
        }
        return std::nullopt;
    }

    std::optional<Link> byRivalsTerm(const QString& onNode) {
        Query query{.only = Only::PodsWithAntiAffinity, .node = onNode};
        query.repelling = m_pod.labels;
        for (const Pod* rival : livePods(query))
            for (const AntiAffinityTerm& term : rival->requiredAntiAffinity)
                if (selects(term, *rival, m_pod) && sharesDomain(*rival, term.topologyKey))
                    return repelled(*rival, m_pod, *rival, term);
        return std::nullopt;
    }

    [[nodiscard]] const std::optional<Gap>& gap() const { return m_gap; }

private:
    std::vector<const Pod*> livePods(Query query) {
        auto [pods, gap] = m_evidence.list<Pod>(query);
        // A file never shows that it covers every namespace, and many users may read only their own.
        if (gap && query.ns.isEmpty() && gap->reason != Gap::Reason::Failed) {
            query.ns = m_pod.ns();
            std::ranges::copy(livePods(query), std::back_inserter(pods));
        } else if (gap) {
            m_gap = gap;
        }
        std::erase_if(pods, [&](const Pod* other) {
            return other->id == m_pod.id || other->nodeName.isEmpty() || !other->isLive();
        });
        return pods;
    }

    [[nodiscard]] bool selects(const AntiAffinityTerm& term, const Pod& bearer, const Pod& other) const {
        if (!term.selector || !term.selector->matches(other.labels) || !term.selector->isValid())
            return false;
        if (!term.namespaceSelector)
            return term.namespaces.isEmpty() ? other.ns() == bearer.ns() : term.namespaces.contains(other.ns());
        if (term.namespaces.contains(other.ns()) || term.namespaceSelector->requirements.empty())
            return true;
        const Object* space = m_evidence.findObject(resources::namespaces, {}, other.ns()).object;
        return space != nullptr && term.namespaceSelector->isValid() && term.namespaceSelector->matches(space->labels);
    }

    [[nodiscard]] bool sharesDomain(const Pod& rival, const QString& key) const {
        if (!m_node.labels.contains(key))
            return false;
        if (rival.nodeName == m_node.name())
            return true;
        const auto domain = m_evidence.list<Node>({.labels = Selector::equals(key, m_node.labels[key])}).items;
        return std::ranges::count(domain, rival.nodeName, &Node::name) > 0;
    }

    [[nodiscard]] Link repelled(const Pod& bearer, const Pod& other, const Pod& rival,
                                const AntiAffinityTerm& term) const {
        return Link::holds("anti-affinity",
                           Text::tr("%1's anti-affinity keeps it apart from %2 by %3, which closes node %4")
                               .with(bearer.name(), other.name(), term.topologyKey, m_node.name()))
            .on(rival.id, "spec.nodeName", rival.nodeName);
    }

    const Evidence& m_evidence;
    const Pod& m_pod;
    const Node& m_node;
    std::optional<Gap> m_gap;
};

} // namespace

Link judgeOccupied(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules) {
    OccupantSearch search(evidence, pod, node);
    std::optional<Link> found = search.byPlainTerm();
    if (rules == Rules::Extended) { // The cheapest reads come first.
        found = found ? found : search.byHostPort();
        found = found ? found : search.byOwnTerm();
        found = found ? found : search.byRivalsTerm(node.name());
        found = found ? found : search.byRivalsTerm({});
    }
    if (found)
        return *found;
    if (const auto& gap = search.gap())
        return Link::notRead("occupied", resources::pods, *gap).on(node.id);
    return Link::fails("occupied", rules == Rules::Extended
                                       ? Text::tr("No host port or anti-affinity term keeps the pod off it")
                                       : Text::tr("No pod on it is ruled out by a plain anti-affinity term"))
        .on(node.id);
}

} // namespace unknot
