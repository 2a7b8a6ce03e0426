#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

class NodePorts final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override { m_pod = &pod; }

    std::optional<Rejection> filter(int node) override {
        for (const HostPort& port : m_pod->needs.hostPorts)
            if (const Pod* holder = holderOf(port, m_cache.pods.on(m_cache.nodes[node].name(), m_pod->id.ns)))
                return Rejection{Filter::NodePorts, [holder, &port] {
                                     return Text::tr("%1 already uses host port %2 there")
                                         .with(holder->name(), QString::number(port.number));
                                 }};
        return std::nullopt;
    }

private:
    const IncomingPod* m_pod = nullptr;
};

} // namespace

const Pod* holderOf(const HostPort& port, const std::vector<const Pod*>& pods) {
    for (const Pod* pod : pods)
        if (std::ranges::any_of(pod->demands.hostPorts, [&](const HostPort& held) { return held.collidesWith(port); }))
            return pod;
    return nullptr;
}

std::unique_ptr<FilterPlugin> nodePorts(SchedulerCache& cache) {
    return std::make_unique<NodePorts>(cache);
}

} // namespace unknot::filters
