#include "core/rules/scheduling/neighbours.h"

namespace unknot {

namespace {

bool sharesDomain(const Node& one, const Node& other, const QString& key) {
    return one.labels.contains(key) && other.labels.contains(key) && one.labels[key] == other.labels[key];
}

QString amountInWords(const QString& resource, double amount) {
    const bool isBytes = resource == "memory" || resource == "ephemeral-storage" || resource.startsWith("hugepages-");
    return isBytes ? sizeInWords(amount) : QString::number(std::max(amount, 0.0));
}

} // namespace

const Neighbours::Resident* Neighbours::residentFor(const Pod& pod) {
    const auto node = m_nodes.find(pod.nodeName);
    // A Terminating pod is soon gone, unless its kubelet is.
    if (node == m_nodes.end() || pod.hasFinished() || (pod.terminating && !node->second->isDown()) ||
        m_forgotten.contains(pod.id))
        return nullptr;
    auto found = m_residents.find(&pod);
    if (found == m_residents.end())
        found = m_residents.emplace(&pod, Resident{pod.id, node->second, pod.needs()}).first;
    return &found->second;
}

Neighbours::Residents Neighbours::residents(const Query& query) {
    std::vector<const Pod*> pods;
    if (m_reading == Reading::AtOnce && query.ns.isEmpty() && (query.repelling || !query.node.isEmpty())) {
        if (!m_byNode) {
            m_byNode.emplace();
            for (const Pod* pod : m_doubts.items(m_evidence.list<Pod>())) {
                (*m_byNode)[pod->nodeName].push_back(pod);
                if (!pod->requiredAntiAffinity.empty())
                    m_withAntiAffinity.push_back(pod);
            }
        }
        pods = query.repelling ? m_withAntiAffinity : (*m_byNode)[query.node];
        std::erase_if(pods, [&](const Pod* pod) { return !query.matches(*pod); });
    } else {
        const auto [listed, gap] = m_evidence.list<Pod>(query);
        pods = listed;
        if (m_doubts.note(resources::pods, gap) && pods.empty() &&
            query.ns.isEmpty()) { // Many may read only their own.
            Query nearby = query;
            nearby.ns = m_newcomer->id.ns;
            pods = m_evidence.list<Pod>(nearby).items;
        }
    }
    Residents found;
    for (const Pod* pod : pods)
        if (const Resident* resident = residentFor(*pod))
            found.push_back(resident);
    for (const Resident& each : m_welcomed)
        if ((query.ns.isEmpty() || each.id.ns == query.ns) &&
            (query.node.isEmpty() || each.node->name() == query.node) && query.labels.matches(each.needs.labels))
            found.push_back(&each);
    return found;
}

bool Neighbours::selects(const AntiAffinityTerm& term, const QString& bearersNamespace, const QString& ns,
                         const Labels& labels) {
    if (!term.selector || !term.selector->matches(labels))
        return false;
    if (!term.namespaceSelector)
        return term.namespaces.isEmpty() ? ns == bearersNamespace : term.namespaces.contains(ns);
    if (term.namespaces.contains(ns) || term.namespaceSelector->requirements.empty())
        return true;
    const auto [space, gap] = m_evidence.findObject(resources::namespaces, {}, ns);
    m_doubts.note(resources::namespaces, gap);
    return space != nullptr && term.namespaceSelector->matches(space->labels);
}

Neighbours::Residents Neighbours::selectedBy(const AntiAffinityTerm& term) {
    if (!term.selector)
        return {};
    const QString& ns = m_newcomer->id.ns;
    Residents found =
        residents({!term.namespaceSelector && term.namespaces.isEmpty() ? ns : QString(), *term.selector});
    std::erase_if(found, [&](const Resident* each) { return !selects(term, ns, each->id.ns, each->needs.labels); });
    return found;
}

void Neighbours::countSpread(const SpreadConstraint& constraint) {
    const PodNeeds& needs = m_newcomer->needs;
    const auto counts = [&](const Node& node) {
        const auto hasKey = [&](const SpreadConstraint& each) { return node.labels.contains(each.topologyKey); };
        const auto repels = [&](const Taint& taint) {
            return taint.effect != "PreferNoSchedule" && !needs.tolerates(taint);
        };
        return std::ranges::all_of(needs.further.spread, hasKey) &&
               (!constraint.honoursTaints || std::ranges::none_of(node.taints, repels)) &&
               (!constraint.honoursAffinity || (Selector::matching(needs.nodeSelector).matches(node.labels) &&
                                                matchesAnyTerm(needs.nodeAffinity, node)));
    };
    Spread& spread = m_spreads.emplace_back(Spread{constraint});
    for (const auto& [name, node] : m_nodes)
        if (counts(*node))
            spread.counts.insert(node->labels[constraint.topologyKey], 0);
    if (constraint.selector &&
        !constraint.selector->requirements.empty()) { // The scheduler counts none for an empty one.
        Selector selector = *constraint.selector;
        for (const QString& key : constraint.matchLabelKeys)
            if (needs.labels.contains(key))
                selector.requirements.push_back({key, Requirement::Operator::In, {needs.labels[key]}});
        for (const Resident* each : residents({m_newcomer->id.ns, selector}))
            if (counts(*each->node))
                ++spread.counts[each->node->labels[constraint.topologyKey]];
    }
    if (spread.counts.size() >= std::max(constraint.minDomains, 1))
        spread.least = *std::min_element(spread.counts.begin(), spread.counts.end());
}

void Neighbours::expect(const Newcomer& newcomer) {
    m_newcomer = &newcomer;
    m_bans.clear();
    m_spreads.clear();
    m_company.reset();
    const PodNeeds& needs = newcomer.needs;
    if (m_reading != Reading::OwnTerms)
        for (const Resident* each : residents({.repelling = needs.labels}))
            for (const AntiAffinityTerm& term : each->needs.antiAffinity)
                if (selects(term, each->id.ns, newcomer.id.ns, needs.labels))
                    m_bans.push_back({term.topologyKey, each});
    for (const AntiAffinityTerm& term : needs.antiAffinity)
        for (const Resident* each : selectedBy(term))
            m_bans.push_back({term.topologyKey, each});
    for (const SpreadConstraint& constraint : needs.further.spread)
        countSpread(constraint);
    if (needs.further.affinity.empty())
        return;
    const auto allSelect = [&](const QString& ns, const Labels& labels) {
        return std::ranges::all_of(needs.further.affinity, [&](const AntiAffinityTerm& term) {
            return selects(term, newcomer.id.ns, ns, labels);
        });
    };
    Residents company = selectedBy(needs.further.affinity.front());
    std::erase_if(company, [&](const Resident* each) { return !allSelect(each->id.ns, each->needs.labels); });
    if (!company.empty() || !allSelect(newcomer.id.ns, needs.labels)) // The first of its sort may go anywhere.
        m_company = company;
}

void Neighbours::welcome(const Newcomer& newcomer, const Node& node) {
    m_welcomed.push_back({newcomer.id, &node, newcomer.needs});
}

std::optional<Text> Neighbours::objectionTo(const Node& node) const {
    const PodNeeds& needs = m_newcomer->needs;
    for (const auto& [key, rival] : m_bans)
        if (sharesDomain(node, *rival->node, key))
            return Text::tr("anti-affinity keeps the pod apart from %1 by %2").with(rival->id.name, key);
    for (const AntiAffinityTerm& term : needs.further.affinity)
        if (!node.labels.contains(term.topologyKey) ||
            (m_company && std::ranges::none_of(*m_company, [&](const Resident* each) {
                 return sharesDomain(node, *each->node, term.topologyKey);
             })))
            return Text::tr("no pod that its affinity asks for shares its %1").with(term.topologyKey);
    for (const auto& [constraint, counts, least] : m_spreads) {
        const int itself = constraint.selector && constraint.selector->matches(needs.labels) ? 1 : 0;
        if (!node.labels.contains(constraint.topologyKey) ||
            counts.value(node.labels[constraint.topologyKey]) + itself - least > constraint.maxSkew)
            return Text::tr("the pod's topology spread over %1 rules it out").with(constraint.topologyKey);
    }
    return std::nullopt;
}

std::optional<Text> Neighbours::shortageOn(const Node& node) {
    if (m_reading == Reading::OwnTerms)
        return std::nullopt;
    const PodNeeds& needs = m_newcomer->needs;
    const Amounts* all = m_doubts.field(node.allAllocatable, resources::nodes);
    Amounts left = all != nullptr ? *all : Amounts{{"cpu", node.allocatable.cores}, {"memory", node.allocatable.bytes}};
    const bool statesSlots = left.contains("pods");
    Amounts wanted = needs.further.requests;
    if (statesSlots)
        wanted["pods"] = 1;
    const auto shortage = [&]() -> std::optional<Text> {
        constexpr double rounding = 0.0005; // Sums of thousandths are not exact.
        for (const auto& [name, amount] : std::as_const(wanted).asKeyValueRange())
            if ((all != nullptr || left.contains(name)) && amount > std::max(left.value(name), 0.0) + rounding)
                return Text::tr("it has %1 of %2 left, and the pod requests %3")
                    .with(amountInWords(name, left.value(name)), name, amountInWords(name, amount));
        return std::nullopt;
    };
    if (auto evenIfEmpty = shortage()) // That spares reading its pods.
        return evenIfEmpty;
    for (const Resident* each : residents({.node = node.name()})) {
        for (const HostPort& port : needs.hostPorts)
            if (std::ranges::any_of(each->needs.hostPorts,
                                    [&](const HostPort& held) { return held.collidesWith(port); }))
                return Text::tr("%1 holds its host port %2").with(each->id.name, QString::number(port.number));
        for (const auto& [name, amount] : each->needs.further.requests.asKeyValueRange())
            if (const auto entry = left.find(name); entry != left.end())
                *entry -= amount;
        if (statesSlots)
            left["pods"] -= 1;
    }
    return shortage();
}

} // namespace unknot
