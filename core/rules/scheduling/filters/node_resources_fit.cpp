#include "core/model/kinds/devices.h"
#include "core/model/quantity.h"
#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

class NodeResourcesFit final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override {
        m_ns = pod.id.ns;
        m_requests.clear();
        Amounts wanted = pod.needs.further.requests;
        wanted["pods"] = 1;
        for (const auto& [name, amount] : std::as_const(wanted).asKeyValueRange())
            m_requests.push_back({name, amount, &m_left.try_emplace(name, m_cache.nodes.all().size()).first->second});
    }

    std::optional<Rejection> filter(int node) override {
        constexpr double rounding = 0.0005; // Sums of thousandths are not exact.
        for (const Request& request : m_requests) {
            std::optional<double>& known = (*request.left)[node];
            double left = known ? *known : allocatableOf(m_cache.nodes[node], request.name);
            if (!known && request.amount <= left + rounding) { // Or there is no need to read its pods.
                for (const Pod* pod : m_cache.pods.on(m_cache.nodes[node].name(), m_ns))
                    left -= request.name == u"pods" ? 1 : pod->requests().value(request.name);
                known = left = std::max(left, 0.0);
            }
            if (request.amount > left + rounding)
                return Rejection{Filter::NodeResourcesFit, [&request, left] {
                                     return Text::tr("it has %1 of %2 left, and the pod requests %3")
                                         .with(amountInWords(request.name, left), request.name,
                                               amountInWords(request.name, request.amount));
                                 }};
        }
        return std::nullopt;
    }

    void reserve(int node) override {
        for (const Request& request : m_requests)
            if (std::optional<double>& left = (*request.left)[node])
                *left -= request.amount;
    }

private:
    using LeftByNode = std::vector<std::optional<double>>;
    struct Request {
        QString name;
        double amount = 0;
        LeftByNode* left = nullptr;
    };

    /// Infinite where the source does not say.
    double allocatableOf(const Node& node, const QString& resource) {
        constexpr double unstated = std::numeric_limits<double>::infinity();
        const Amounts* all = m_cache.doubts.field(node.allAllocatable, resources::nodes);
        if (all == nullptr)
            return Amounts{{"cpu", node.allocatable.cores}, {"memory", node.allocatable.bytes}}.value(resource,
                                                                                                      unstated);
        if (all->value(resource) <= 0 && resource.contains('/') && isServedByADeviceClass(resource))
            return unstated;
        return all->value(resource, resource == u"pods" ? unstated : 0);
    }

    /// The scheduler then looks for a free device, which Unknot does not.
    bool isServedByADeviceClass(const QString& resource) {
        if (!m_deviceClasses)
            m_deviceClasses = m_cache.evidence.list<DeviceClass>().items;
        for (const DeviceClass* each : *m_deviceClasses)
            if (each->serves(resource))
                return m_cache.doubts.note(
                    resources::deviceClasses,
                    Gap::leftOpen(
                        Text::tr("%1 provides %2, and Unknot does not check how many of those devices are free")
                            .with(each->id.label(), resource)));
        return false;
    }

    QString m_ns;
    std::optional<std::vector<const DeviceClass*>> m_deviceClasses;
    std::vector<Request> m_requests;
    std::map<QString, LeftByNode> m_left; // By resource.
};

} // namespace

std::unique_ptr<FilterPlugin> nodeResourcesFit(SchedulerCache& cache) {
    return std::make_unique<NodeResourcesFit>(cache);
}

} // namespace unknot::filters
