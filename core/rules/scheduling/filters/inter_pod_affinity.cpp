#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

class InterPodAffinity final : public FilterPlugin {
public:
    InterPodAffinity(SchedulerCache& cache, PodReading reading) : FilterPlugin(cache), m_reading(reading) {}

    void preFilter(const IncomingPod& pod) override {
        const QString& ns = pod.id.ns;
        m_rivals.clear();
        m_partners.clear();
        if (m_reading != PodReading::OwnTerms)
            for (const auto& [rival, term] : m_cache.pods.repelling(pod.needs.labels, ns))
                add(m_rivals[term->topologyKey], term->topologyKey, rival);
        for (const PodAffinityTerm& term : pod.needs.antiAffinity)
            for (const Pod* rival : m_cache.pods.selectedBy(term, ns))
                add(m_rivals[term.topologyKey], term.topologyKey, rival);

        const std::vector<PodAffinityTerm>& wanted = pod.needs.further.affinity;
        if (wanted.empty())
            return;
        const auto allSelect = [&](const QString& itsNamespace, const Labels& labels) {
            return std::ranges::all_of(wanted, [&](const PodAffinityTerm& term) {
                return m_cache.pods.selects(term, ns, itsNamespace, labels);
            });
        };
        std::vector<const Pod*> partners = m_cache.pods.selectedBy(wanted.front(), ns);
        std::erase_if(partners, [&](const Pod* each) { return !allSelect(each->ns(), each->labels); });
        m_partner = partners.empty() ? nullptr : partners.front();
        m_isFirstOfItsSort = partners.empty() && allSelect(ns, pod.needs.labels);
        for (const PodAffinityTerm& term : wanted) {
            m_partners[term.topologyKey].topology = &m_cache.nodes.topology(term.topologyKey);
            for (const Pod* partner : partners)
                add(m_partners[term.topologyKey], term.topologyKey, partner);
        }
    }

    std::optional<Rejection> filter(int node) override {
        for (const auto& entry : m_rivals)
            if (const Pod* rival = entry.second.inDomainOf(node))
                return Rejection{Filter::InterPodAffinity,
                                 [rival, &entry] {
                                     return Text::tr("anti-affinity forbids the pod to share the same %2 with %1")
                                         .with(rival->name(), entry.first);
                                 },
                                 nullptr, rival};
        for (const auto& entry : m_partners)
            if (entry.second.topology->domainOf[node] < 0 ||
                (!m_isFirstOfItsSort && entry.second.inDomainOf(node) == nullptr))
                return Rejection{
                    Filter::InterPodAffinity,
                    [&entry] {
                        return Text::tr("the pod's affinity requires another pod with the same %1, and there is none")
                            .with(entry.first);
                    },
                    nullptr, m_partner};
        return std::nullopt;
    }

private:
    /// One pod for each domain that has any.
    struct PodsByDomain {
        const NodeIndex::Topology* topology = nullptr;
        std::vector<const Pod*> pods;

        [[nodiscard]] const Pod* inDomainOf(int node) const {
            const int domain = topology->domainOf[node];
            return domain >= 0 && !pods.empty() ? pods[domain] : nullptr;
        }
    };

    void add(PodsByDomain& found, const QString& topologyKey, const Pod* pod) {
        if (found.pods.empty()) {
            found.topology = &m_cache.nodes.topology(topologyKey);
            found.pods.resize(found.topology->members.size());
        }
        const int node = m_cache.nodes.positionOf(pod->nodeName);
        if (node >= 0 && found.topology->domainOf[node] >= 0 && found.inDomainOf(node) == nullptr)
            found.pods[found.topology->domainOf[node]] = pod;
    }

    PodReading m_reading;
    std::map<QString, PodsByDomain> m_rivals; // By topology key.
    std::map<QString, PodsByDomain> m_partners;
    const Pod* m_partner = nullptr;
    bool m_isFirstOfItsSort = false; // It has no partner yet and would be one itself, so it may go anywhere.
};

} // namespace

std::unique_ptr<FilterPlugin> interPodAffinity(SchedulerCache& cache, PodReading reading) {
    return std::make_unique<InterPodAffinity>(cache, reading);
}

} // namespace unknot::filters
