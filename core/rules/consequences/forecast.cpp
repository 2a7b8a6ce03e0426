#include "core/rules/consequences/forecast.h"

#include "core/model/annotations.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/longhorn.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/node_index.h"

namespace unknot {

namespace {

using Fate = VolumeFate::Fate;

class FixedPoint {
public:
    FixedPoint(const ForecastInput& input, const Disruption& disruption)
        : m_input(input), m_evidence(input.evidence), m_disruption(disruption) {}

    Forecast reach() && {
        Collection& gone = m_forecast.gone;
        gone.heedsProtections = m_input.heedsProtections;
        for (const Objects* targets : {&m_disruption.orphaning, &m_disruption.deleted})
            for (const Object* target : *targets)
                gone.add(target, nullptr);
        for (size_t next = 0; next < gone.inOrder.size();) // It grows meanwhile.
            follow(*gone.inOrder[next++]);
        findOutOfReach();
        for (VolumeFate& each : m_forecast.volumes)
            sayIfPutOff(each);
        foreseeReplacements(m_input, m_disruption, m_forecast);
        return std::move(m_forecast);
    }

private:
    void follow(const Object& removed) {
        const bool isOrphaning = std::ranges::count(m_disruption.orphaning, &removed) > 0;
        if (m_input.graph != nullptr)
            collectAfter(*m_input.graph, removed, isOrphaning, m_forecast.gone);
        else if (!isOrphaning && removed.as<Volume>() == nullptr)
            for (const Resource* kind : Resources{&resources::claims, &resources::pods, &resources::statefulSets})
                for (const Object* dependent : m_forecast.dependentDoubts.items(
                         m_evidence.listObjects(*kind, {.ns = removed.ns(), .owner = removed.uid}), *kind))
                    m_forecast.gone.add(dependent, &removed);

        if (m_input.takenAlong)
            for (const Object* managed : m_input.takenAlong(removed))
                m_forecast.gone.add(managed, &removed);

        if (const auto* node = removed.as<Node>())
            followNode(*node);
        else if (const auto* pod = removed.as<Pod>())
            followPod(*pod);
        else if (const auto* claim = removed.as<Claim>())
            followClaim(*claim);
        else if (const auto* volume = removed.as<Volume>())
            followVolume(*volume);
    }

    void decide(Fate fate, const Volume& volume, const Object* cause, Text reason) {
        if (m_decided.emplace(&volume, m_forecast.volumes.size()).second)
            m_forecast.volumes.push_back(
                {fate, &volume, cause, std::move(reason), cause != nullptr && isEphemeral(*cause)});
    }

    VolumeFate* fateOf(const Volume& volume) {
        const auto found = m_decided.find(&volume);
        return found != m_decided.end() ? &m_forecast.volumes[found->second] : nullptr;
    }

    [[nodiscard]] bool isEphemeral(const Object& claim) const {
        const auto cause = m_forecast.gone.causes.find(&claim);
        const Pod* pod =
            cause != m_forecast.gone.causes.end() && cause->second != nullptr ? cause->second->as<Pod>() : nullptr;
        return pod != nullptr && isEphemeralClaimOf(*pod, claim);
    }

    void followNode(const Node& node) {
        m_removedNodes.insert(node.name(), &node);
        for (const Pod* pod : m_forecast.dataDoubts.items(m_evidence.list<Pod>({.node = node.name()})))
            m_forecast.gone.add(pod, &node);
        for (const auto* known : {&Knowledge::builtIn().wipingFinalizers, &m_input.ownWipingFinalizers})
            for (const WipingFinalizer& wiping : *known)
                if (node.finalizers.contains(wiping.finalizer))
                    wipe(node, wiping);
    }

    void wipe(const Node& node, const WipingFinalizer& wiping) {
        for (const Volume* volume : m_forecast.dataDoubts.items(m_evidence.list<Volume>())) {
            if (volume->csiDriver != wiping.driver || volume->requiredNodeAffinity.empty() ||
                !matchesAnyTerm(volume->requiredNodeAffinity, node))
                continue;
            if (wiping.leavesData)
                decide(Fate::Unnamed, *volume, &node,
                       Text::tr("the finalizer %1 of node %2 deletes the volume's claim and makes the driver forget "
                                "the volume, whatever its reclaim policy")
                           .with(wiping.finalizer, node.name()));
            else
                decide(Fate::Destroyed, *volume, &node,
                       Text::tr("the finalizer %1 of node %2 destroys it, whatever its reclaim policy")
                           .with(wiping.finalizer, node.name()));
            if (const Claim* claim = claimOf(*volume))
                m_forecast.gone.add(claim, &node);
        }
    }

    const Claim* claimOf(const Volume& volume) {
        if (volume.claimRef.uid.isEmpty())
            return nullptr;
        const auto [claim, gap] = m_evidence.find<Claim>(volume.claimRef.ns, volume.claimRef.name);
        m_forecast.dataDoubts.note(resources::claims, gap);
        return claim != nullptr && claim->uid == volume.claimRef.uid ? claim : nullptr;
    }

    void followPod(const Pod& pod) {
        if (!pod.nodeName.isEmpty()) {
            for (const Pod::ClaimMount& mount : pod.mounts) {
                const auto [claim, gap] = m_evidence.find<Claim>(pod.ns(), mount.claim);
                m_forecast.dataDoubts.note(resources::claims, gap);
                if (claim != nullptr && claim->terminating && !m_forecast.gone.contains(claim) &&
                    survivingHolderOf(*claim) == nullptr)
                    m_forecast.gone.add(claim, &pod);
            }
        }
        if (pod.terminating)
            followNamespaceOf(pod);
    }

    /// From Kubernetes 1.33, a namespace that is being deleted keeps all else until its last pod has gone.
    void followNamespaceOf(const Pod& pod) {
        const auto [space, gap] = m_evidence.findObject(resources::namespaces, {}, pod.ns());
        m_forecast.dataDoubts.note(resources::namespaces, gap);
        if (space != nullptr && space->terminating)
            for (const Claim* claim : m_forecast.dataDoubts.items(m_evidence.list<Claim>({pod.ns()})))
                m_forecast.gone.add(claim, &pod);
    }

    const Pod* survivingHolderOf(const Claim& claim) {
        Doubts ignored; // A holder that was not read could only put the loss off.
        for (const Pod* holder : holdersOf(m_input, claim, ignored))
            if (!m_forecast.gone.contains(holder) && !holder->terminating)
                return holder;
        return nullptr;
    }

    void followClaim(const Claim& claim) {
        if (!claim.isUnbound())
            m_forecast.dataDoubts.note(resources::volumes, m_evidence.find<Volume>({}, claim.volumeName).gap);
        const Volume* volume = judgeBound(m_evidence, claim.ns(), claim.name()).volume;
        if (volume == nullptr)
            return;
        if (!volume->isRetained())
            decide(Fate::Destroyed, *volume, &claim,
                   Text::tr("claim %1 is deleted, and the volume's reclaim policy is %2")
                       .with(claim.name(), volume->reclaimPolicy));
        else if (volume->terminating || m_forecast.gone.contains(volume))
            decide(Fate::Unnamed, *volume, &claim,
                   Text::tr("the PersistentVolume is being deleted, and only claim %1 delays that").with(claim.name()));
        else
            decide(Fate::Released, *volume, &claim,
                   Text::tr("claim %1 is deleted, and the volume's reclaim policy is %2")
                       .with(claim.name(), volume->reclaimPolicy));
        if (volume->terminating || volume->reclaimPolicy == "Delete")
            m_forecast.gone.add(volume, &claim);
    }

    void followVolume(const Volume& volume) {
        VolumeFate* known = fateOf(volume);
        if (known != nullptr && known->fate == Fate::Released)
            known->fate = Fate::Unnamed;
        if (known == nullptr)
            decide(volume.isRetained() ? Fate::Unnamed : Fate::Destroyed, volume, claimOf(volume),
                   Text::tr("it is deleted, and its reclaim policy is %1").with(volume.reclaimPolicy));
    }

    void findOutOfReach() {
        if (m_removedNodes.isEmpty())
            return;
        NodeIndex nodes(m_forecast.dataDoubts.items(m_evidence.list<Node>()));
        for (const Volume* volume : m_forecast.dataDoubts.items(m_evidence.list<Volume>())) {
            const QStringList homes = homesOf(*volume, nodes);
            const auto remains = [&](const QString& name) { return !m_removedNodes.contains(name); };
            if (!homes.isEmpty() && std::ranges::none_of(homes, remains))
                loseSightOf(*volume, *m_removedNodes[homes.front()]);
        }
    }

    /// The nodes that have the volume. For one that any node can reach, there are none.
    QStringList homesOf(const Volume& volume, NodeIndex& nodes) {
        QStringList homes;
        if (volume.csiDriver == longhornDriver) {
            homes = m_longhorn.nodesThatServe(volume);
            if (!homes.isEmpty())
                return homes;
        }
        if (const Claim* claim = isLocalAndUnpinned(volume, m_input.options) ? claimOf(volume) : nullptr)
            for (const Pod* holder : holdersOf(m_input, *claim, m_forecast.dataDoubts))
                if (m_removedNodes.contains(holder->nodeName))
                    return {holder->nodeName};
        if (!volume.isPinned())
            return {};
        for (const int node : nodes.reaching(volume)) {
            homes << nodes[node].name();
            if (!m_removedNodes.contains(homes.back())) // One that remains is enough.
                break;
        }
        return homes;
    }

    /// Retain keeps nothing that no node has.
    void loseSightOf(const Volume& volume, const Node& lost) {
        const Text reason = Text::tr("once %1 is gone, no remaining node can reach the disk").with(lost.name());
        if (VolumeFate* known = fateOf(volume); known != nullptr && known->fate == Fate::Released)
            *known = {Fate::OutOfReach, &volume, &lost, reason};
        decide(Fate::OutOfReach, volume, &lost, reason);
    }

    void sayIfPutOff(VolumeFate& each) {
        const Claim* claim = each.cause != nullptr ? each.cause->as<Claim>() : nullptr;
        if (claim == nullptr)
            return;
        if (!m_forecast.gone.contains(claim))
            each.reason = Text::tr("%1. This happens only once %2 is gone").with(each.reason, claim->id.label());
        else if (const Pod* holder = survivingHolderOf(*claim))
            each.reason = Text::tr("%1. This happens only once %2 is gone").with(each.reason, holder->id.label());
    }

    const ForecastInput& m_input;
    const Evidence& m_evidence;
    const Disruption& m_disruption;
    Forecast m_forecast;
    std::unordered_map<const Volume*, size_t> m_decided; // With its place in the forecast.
    QHash<QString, const Node*> m_removedNodes;
    LonghornReplicas m_longhorn{m_evidence};
};

} // namespace

std::vector<const Pod*> holdersOf(const ForecastInput& input, const Claim& claim, Doubts& doubts) {
    std::vector<const Pod*> pods;
    if (input.graph == nullptr)
        pods = doubts.items(input.evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}));
    else
        for (const Object* user : input.graph->users(claim))
            if (const Pod* pod = user->as<Pod>())
                pods.push_back(pod);
    std::erase_if(pods, [](const Pod* pod) { return pod->nodeName.isEmpty(); });
    return pods;
}

Forecast foresee(const ForecastInput& input, const Disruption& disruption) {
    return FixedPoint(input, disruption).reach();
}

} // namespace unknot
