#include "core/rules/scheduling/scheduled_pods.h"

namespace unknot {

void ScheduledPods::assume(Pod pod) {
    const Pod* assumed = &m_assumed.emplace_back(std::move(pod));
    m_assumedByNode[assumed->nodeName].push_back(assumed);
    m_assumedByLabel[QString()].push_back(assumed);
    for (const auto& [key, value] : assumed->labels.asKeyValueRange())
        m_assumedByLabel[key + '=' + value].push_back(assumed);
    for (const PodAffinityTerm& term : assumed->requiredAntiAffinity)
        if (term.selector)
            m_assumedByRepelledLabel[term.selector->neededLabel()].push_back(assumed);
}

bool ScheduledPods::takesUpAPlace(const Pod& pod) const {
    if (pod.nodeName.isEmpty() || pod.hasFinished() || m_forgotten.contains({pod.ns(), pod.name()}))
        return false;
    if (!pod.terminating)
        return true;
    // It is soon gone, unless its kubelet is.
    const Node* node = m_evidence.find<Node>({}, pod.nodeName).object;
    return node != nullptr && node->isDown();
}

ScheduledPods::Pods ScheduledPods::read(const Query& query, const QString& ns) {
    constexpr size_t longAnswer = 100;
    for (const auto& [asked, pods] : m_longAnswers)
        if (asked == query)
            return pods;
    auto [pods, gap] = m_evidence.list<Pod>(query);
    m_doubts.note(resources::pods, gap);
    if (gap && (!query.ns.isEmpty() || gap->reason == Gap::Reason::Failed))
        m_gapNearby = gap;
    if (gap && query.ns.isEmpty() && !ns.isEmpty() && pods.empty()) {
        Query nearby = query;
        nearby.ns = ns;
        return read(nearby, ns);
    }
    std::erase_if(pods, [&](const Pod* pod) { return !takesUpAPlace(*pod); });
    if (pods.size() > longAnswer && query.node.isEmpty())
        m_longAnswers.emplace_back(query, pods);
    return pods;
}

ScheduledPods::Pods ScheduledPods::on(const QString& node, const QString& ns) {
    if (m_reading == PodReading::AtOnce && !m_byNode) {
        m_byNode.emplace();
        for (const Pod* pod : read({}, ns))
            (*m_byNode)[pod->nodeName].push_back(pod);
    }
    Pods pods = m_byNode ? m_byNode->value(node) : read({.node = node}, ns);
    std::ranges::copy(m_assumedByNode[node], std::back_inserter(pods));
    return pods;
}

bool ScheduledPods::selects(const PodAffinityTerm& term, const QString& ownNamespace, const QString& ns,
                            const Labels& labels) {
    if (!term.selector || !term.selector->matches(labels))
        return false;
    if (!term.namespaceSelector)
        return term.namespaces.isEmpty() ? ns == ownNamespace : term.namespaces.contains(ns);
    if (term.namespaces.contains(ns) || term.namespaceSelector->requirements.empty())
        return true;
    const auto [space, gap] = m_evidence.findObject(resources::namespaces, {}, ns);
    m_doubts.note(resources::namespaces, gap);
    return space != nullptr && term.namespaceSelector->matches(space->labels);
}

ScheduledPods::Pods ScheduledPods::selectedBy(const PodAffinityTerm& term, const QString& ns) {
    if (!term.selector)
        return {};
    const auto isSelected = [&](const Pod* pod) { return selects(term, ns, pod->ns(), pod->labels); };
    const bool isOfOwnNamespace =
        !term.namespaceSelector && (term.namespaces.isEmpty() || term.namespaces == QStringList{ns});
    Pods pods = read({isOfOwnNamespace ? ns : QString(), *term.selector}, ns);
    if (!isOfOwnNamespace)
        std::erase_if(pods, std::not_fn(isSelected));
    std::ranges::copy_if(m_assumedByLabel[term.selector->neededLabel()], std::back_inserter(pods), isSelected);
    return pods;
}

std::vector<Repulsion> ScheduledPods::repelling(const Labels& labels, const QString& ns, const QString& onlyOnNode) {
    Pods pods = read({.node = onlyOnNode, .repelling = labels}, ns);
    std::ranges::copy(m_assumedByRepelledLabel.value(QString()), std::back_inserter(pods));
    for (const auto& [key, value] : labels.asKeyValueRange())
        std::ranges::copy(m_assumedByRepelledLabel.value(key + '=' + value), std::back_inserter(pods));
    std::vector<Repulsion> found;
    for (const Pod* pod : pods)
        for (const PodAffinityTerm& term : pod->requiredAntiAffinity)
            if (selects(term, pod->ns(), ns, labels))
                found.push_back({pod, &term});
    return found;
}

} // namespace unknot
