#include "core/model/kinds/csi.h"
#include "core/rules/scheduling/filters.h"

namespace unknot::filters {

namespace {

/// A CSI driver states in the CSINode how many of its volumes the node can attach.
class NodeVolumeLimits final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override {
        m_ns = pod.id.ns;
        m_wanted.clear();
        for (const auto& [claim, volume] : pod.bound)
            add(m_wanted, *volume);
        for (const IncomingPod::NewClaim& claim : pod.unbound)
            add(m_wanted, m_ns, claim.needs);
    }

    std::optional<Rejection> filter(int node) override {
        if (m_wanted.empty())
            return std::nullopt;
        for (const CsiNode::Plugin& plugin : pluginsOn(node)) {
            const auto wanted = m_wanted.find(plugin.driver);
            if (!plugin.mostVolumes || wanted == m_wanted.end())
                continue;
            const QSet<QString>& attached = attachedTo(node)[plugin.driver];
            const auto more =
                std::ranges::count_if(wanted->second, [&](const QString& each) { return !attached.contains(each); });
            if (more > 0 && attached.size() + more > *plugin.mostVolumes)
                return Rejection{Filter::NodeVolumeLimits, [&plugin, &attached] {
                                     return Text::tr("its limit for volumes of %2 is %1, and it has %3 already")
                                         .with(QString::number(plugin.mostVolumes.value_or(0)), plugin.driver,
                                               QString::number(attached.size()));
                                 }};
        }
        return std::nullopt;
    }

    void reserve(int node) override {
        // The scheduler does not look at that, but the pod would never get its volume.
        for (const auto& [driver, volumes] : m_wanted)
            if (m_csiNodes[node] != nullptr &&
                std::ranges::count(pluginsOn(node), driver, &CsiNode::Plugin::driver) == 0)
                m_cache.doubts.note(
                    resources::csiNodes,
                    Gap::leftOpen(
                        Text::tr("a pod may be scheduled to node %1, which lacks the driver %2 that its volume needs")
                            .with(m_cache.nodes[node].name(), driver)));
        if (const auto known = m_attached.find(node); known != m_attached.end())
            for (const auto& [driver, volumes] : m_wanted)
                known->second[driver].unite(volumes);
    }

private:
    using VolumesByDriver = std::map<QString, QSet<QString>>;

    static void add(VolumesByDriver& volumes, const Volume& volume) {
        if (!volume.driver().isEmpty())
            volumes[volume.driver()].insert(volume.name());
    }

    /// A claim without a volume counts for the provisioner of its class.
    void add(VolumesByDriver& volumes, const QString& ns, const ClaimNeeds& needs) {
        const StorageClass* storageClass = m_cache.volumes.sourceOf(ns, needs).storageClass;
        if (storageClass == nullptr)
            return;
        if (const QString driver = driverOfProvisioner(storageClass->provisioning.valueOr({}).provisioner);
            !driver.isEmpty() && !driver.contains('/'))
            volumes[driver].insert(ns + '/' + needs.name);
    }

    std::span<const CsiNode::Plugin> pluginsOn(int node) {
        if (m_csiNodes.empty()) {
            m_csiNodes.resize(m_cache.nodes.all().size());
            for (const CsiNode* each : m_cache.doubts.items(m_cache.evidence.list<CsiNode>()))
                if (const int position = m_cache.nodes.positionOf(each->name()); position >= 0)
                    m_csiNodes[position] = each;
        }
        if (m_csiNodes[node] == nullptr)
            return {};
        return m_csiNodes[node]->plugins;
    }

    /// Those of its pods, and those that are still attached without a pod.
    VolumesByDriver& attachedTo(int node) {
        const auto [entry, isNew] = m_attached.try_emplace(node);
        VolumesByDriver& volumes = entry->second;
        if (!isNew)
            return volumes;
        const QString& name = m_cache.nodes[node].name();
        for (const Pod* pod : m_cache.pods.on(name, m_ns)) {
            IncomingPod resident{pod->id};
            for (const QString& claim : claimsOf(*pod))
                resident.addClaim(m_cache.evidence, claim, m_cache.doubts);
            for (const auto& [claim, volume] : resident.bound)
                add(volumes, *volume);
            for (const IncomingPod::NewClaim& claim : resident.unbound)
                add(volumes, pod->ns(), claim.needs);
        }
        if (!m_attachments) {
            m_attachments.emplace();
            for (const Attachment* each : m_cache.doubts.items(m_cache.evidence.list<Attachment>()))
                (*m_attachments)[each->node].push_back(each);
        }
        for (const Attachment* each : (*m_attachments)[name])
            if (!each->volume.isEmpty())
                volumes[each->attacher].insert(each->volume);
        return volumes;
    }

    QString m_ns;
    VolumesByDriver m_wanted;
    std::vector<const CsiNode*> m_csiNodes;              // By node, once they are read.
    std::unordered_map<int, VolumesByDriver> m_attached; // Only of the nodes that have a limit.
    std::optional<QHash<QString, std::vector<const Attachment*>>> m_attachments;
};

} // namespace

std::unique_ptr<FilterPlugin> nodeVolumeLimits(SchedulerCache& cache) {
    return std::make_unique<NodeVolumeLimits>(cache);
}

} // namespace unknot::filters
