#include "core/model/quantity.h"
#include "core/rules/scheduling/filters.h"

#include <set>

namespace unknot::filters {

namespace {

/// Whether each claim that has no volume yet would get one on the node. The Scheduler itself sees to the bound ones.
class VolumeBinding final : public FilterPlugin {
public:
    using FilterPlugin::FilterPlugin;

    void preFilter(const IncomingPod& pod) override {
        m_claims.clear();
        for (const IncomingPod::NewClaim& each : pod.unbound) {
            Wanted& claim = m_claims.emplace_back(
                Wanted{&each.needs, each.selectedNode, m_cache.volumes.sourceOf(pod.id.ns, each.needs)});
            m_cache.doubts.noteAll(claim.source.doubts);
            claim.neverBinds = whyNeverBinds(pod.id.ns, claim);
            claim.neverProvisioned = whyNeverProvisioned(claim);
            const auto [free, isNew] = m_free.try_emplace(claim.source.free.data(), m_cache.nodes.all().size());
            claim.freeByNode = &free->second;
            if (isNew)
                for (const Volume* volume : claim.source.free)
                    for (const int node : m_cache.nodes.reaching(*volume))
                        free->second[node].push_back(volume);
        }
        std::ranges::stable_sort(m_claims, std::less{}, [](const Wanted& each) { return each.needs->bytes; });
    }

    std::optional<Rejection> filter(int node) override {
        m_chosen.clear();
        m_provisioned.clear();
        for (const Wanted& claim : m_claims) {
            if (std::optional<Rejection> rejection = bind(claim, node)) {
                rejection->claim = claim.needs;
                return rejection;
            }
        }
        return std::nullopt;
    }

    void reserve(int /*node*/) override {
        m_taken.insert(m_chosen.begin(), m_chosen.end());
        for (const auto& [capacity, bytes] : m_provisioned.asKeyValueRange())
            m_usedUp[capacity] += bytes;
    }

private:
    using VolumesByNode = std::vector<std::vector<const Volume*>>;
    struct Wanted {
        const ClaimNeeds* needs = nullptr;
        QString selectedNode;
        VolumeSource source;
        Text neverBinds;       // Empty unless that is so on every node.
        Text neverProvisioned; // Likewise.
        const VolumesByNode* freeByNode = nullptr;
    };

    [[nodiscard]] Text whyNeverBinds(const QString& ns, const Wanted& claim) const {
        const ClaimNeeds& needs = *claim.needs;
        const Volume* reserved = claim.source.reserved;
        if (!needs.volumeName.isEmpty() && (reserved == nullptr || reserved->name() != needs.volumeName))
            return Text::tr("claim %1 names the volume %2, which is not reserved for it")
                .with(needs.name, needs.volumeName);
        if (const QString clone = needs.source.section(' ', 1);
            needs.source.section(' ', 0, 0) == resources::claims.kind.name &&
            m_cache.evidence.find<Claim>(ns, clone).isAbsent())
            return Text::tr("claim %1 is to be a copy of claim %2, which does not exist").with(needs.name, clone);
        return {};
    }

    static Text whyNeverProvisioned(const Wanted& claim) {
        const QString& name = claim.needs->name;
        const QString& className = claim.source.className;
        const StorageClass* storageClass = claim.source.storageClass;
        if (!claim.source.isKnown)
            return {};
        if (className.isEmpty())
            return Text::tr("claim %1 would have no StorageClass, and no free volume fits it").with(name);
        if (storageClass == nullptr)
            return Text::tr("StorageClass %1 does not exist, and no free volume fits claim %2").with(className, name);
        if (const auto* how = storageClass->provisioning.known(); how != nullptr && how->provisioner.isEmpty())
            return Text::tr("StorageClass %1 has no provisioner, and no free volume there fits claim %2")
                .with(className, name);
        if (claim.needs->selector)
            return Text::tr("claim %1 has a selector, which provisioners refuse, and no free volume there fits it")
                .with(name);
        return {};
    }

    std::optional<Rejection> bind(const Wanted& claim, int position) {
        const Node& node = m_cache.nodes[position];
        if (!claim.selectedNode.isEmpty() && claim.selectedNode != node.name())
            return Rejection{Filter::VolumeTopology, [&claim] {
                                 return Text::tr("claim %1 is already assigned to node %2")
                                     .with(claim.needs->name, claim.selectedNode);
                             }};
        if (!claim.neverBinds.isEmpty())
            return Rejection{Filter::VolumeBinding, [&claim] { return claim.neverBinds; }};
        if (const Volume* reserved = claim.source.reserved) {
            if (reserved->isReachedBy(node))
                return std::nullopt;
            return Rejection{Filter::VolumeTopology, [&claim, reserved] {
                                 return Text::tr(
                                            "volume %1 is reserved for claim %2, and cannot be used from that node")
                                     .with(reserved->name(), claim.needs->name);
                             }};
        }
        for (const Volume* free : (*claim.freeByNode)[position]) {
            if (claim.selectedNode.isEmpty() && !m_taken.contains(free) && std::ranges::count(m_chosen, free) == 0) {
                m_chosen.push_back(free);
                return std::nullopt;
            }
        }
        if (!claim.neverProvisioned.isEmpty())
            return Rejection{Filter::VolumeBinding, [&claim] { return claim.neverProvisioned; }};
        return claim.source.storageClass != nullptr ? provision(claim, node) : std::nullopt;
    }

    std::optional<Rejection> provision(const Wanted& claim, const Node& node) {
        const QString& className = claim.source.className;
        const auto* how = m_cache.doubts.field(claim.source.storageClass->provisioning, resources::storageClasses);
        if (how == nullptr)
            return std::nullopt;
        if (!matchesAnyTerm(how->allowedTopologies, node))
            return Rejection{
                Filter::VolumeTopology, [&className] {
                    return Text::tr("the allowedTopologies of StorageClass %1 rule it out").with(className);
                }};
        if (how->provisioner.contains('/')) // That is no CSI driver's name.
            return std::nullopt;
        const auto [driver, gap] = m_cache.evidence.find<Driver>({}, how->provisioner);
        if (m_cache.doubts.note(resources::drivers, gap) || driver == nullptr || !driver->reportsCapacity)
            return std::nullopt;

        const double bytes = claim.needs->bytes;
        const auto used = [&](const StorageCapacity* each) { return m_usedUp.value(each) + m_provisioned.value(each); };
        const auto suffices = [&](const StorageCapacity* each) {
            return each->className == className && each->nodes && each->nodes->matches(node.labels) &&
                   each->largestVolume.value_or(each->bytes) >= claim.needs->bytes &&
                   (each->bytes <= 0 || each->bytes - used(each) >= bytes);
        };
        const auto [capacities, capacityGap] = m_cache.evidence.list<StorageCapacity>();
        const auto chosen = std::ranges::find_if(capacities, suffices);
        if (chosen != capacities.end())
            m_provisioned[*chosen] += bytes;
        if (chosen != capacities.end() || m_cache.doubts.note(resources::storageCapacities, capacityGap))
            return std::nullopt;
        return Rejection{
            Filter::VolumeBinding, [&className, bytes] {
                return Text::tr("StorageClass %1 reports no room for %2 there").with(className, sizeInWords(bytes));
            }};
    }

    std::vector<Wanted> m_claims;                         // The smallest first.
    std::map<const Volume* const*, VolumesByNode> m_free; // By each source's list of free volumes.
    std::vector<const Volume*> m_chosen;                  // On the node that was last asked about.
    QHash<const StorageCapacity*, double> m_provisioned;  // Likewise.
    QHash<const StorageCapacity*, double> m_usedUp;       // By the pods that were placed, as are those below.
    std::set<const Volume*> m_taken;
};

} // namespace

std::unique_ptr<FilterPlugin> volumeBinding(SchedulerCache& cache) {
    return std::make_unique<VolumeBinding>(cache);
}

} // namespace unknot::filters
