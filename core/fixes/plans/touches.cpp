#include "core/fixes/plans/touches.h"

#include "core/fixes/plans/effects.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/move_mark.h"
#include "core/rules/scheduling/incoming_pod.h"

namespace unknot {

namespace {

class TouchSearch {
public:
    TouchSearch(const Evidence& evidence, const std::set<ObjectId>& ownClaims, Touches& found)
        : m_evidence(evidence), m_ownClaims(ownClaims), m_found(found), m_doubts(found.ofSearch) {}

    void addStep(const Step& step) {
        const Kind& kind = step.object.kind;
        if (leavesPodsAlone(step) || removesASavedManifest(m_evidence, step) || isScaffolding(step.object))
            return;
        if (step.removes() || onlySetsFinalizers(step))
            addThoseShortOfQuota(step.object.ns);
        if (kind == resources::claims.kind)
            return addUsersOf(step.object);
        // What hangs below any other cluster-scoped object is among the removals.
        if (step.object.ns.isEmpty() && kind != resources::volumes.kind && kind != resources::nodes.kind)
            return;
        const auto [object, gap] = m_evidence.findObject(step.resource, step.object.ns, step.object.name);
        m_doubts.note(step.resource, gap);
        if (object == nullptr)
            return;
        if (!object->ns().isEmpty())
            return add(*object);
        const ObjectPtr after = patched(*object, step.body);
        if (const auto* volume = after->as<Volume>(); volume != nullptr && !volume->claimRef.name.isEmpty())
            addUsersOf(resources::claims.id(volume->claimRef.ns, volume->claimRef.name));
        if (const auto* node = after->as<Node>()) {
            addUsersOfDisksAttachedTo(*node);
            if (opensUp(*object->as<Node>(), *node))
                addPodsThatCouldStartOn(*node);
        }
    }

    /// Others may be waiting for anything that it holds: its disks, its place on a node, and its share of a quota.
    void addRemoved(const Pod& pod) {
        add(pod);
        for (const Pod::ClaimMount& mount : pod.mounts)
            addPodsMounting(resources::claims.id(pod.ns(), mount.claim));
        addThoseShortOfQuota(pod.ns());
        if (!pod.nodeName.isEmpty())
            addThoseShortOfAPlace(pod);
    }

private:
    void add(const Object& member) {
        const bool isOfOneController = member.as<Pod>() != nullptr && member.owners.size() == 1;
        if (!m_seen.insert(isOfOneController ? member.owners.front().uid : member.id.toString()).second)
            return;
        TouchedWorkload workload = TouchedWorkload::around(m_evidence, member, m_ownClaims);
        m_found.ofWorkloads.noteAll(workload.doubts);
        const auto isTheSame = [&](const TouchedWorkload& each) {
            return each.id == workload.id && each.claims == workload.claims;
        };
        if ((!workload.claims.empty() || !workload.missingClaims.empty()) &&
            std::ranges::none_of(m_found.workloads, isTheSame))
            m_found.workloads.push_back(std::move(workload));
    }

    void addPodsMounting(const ObjectId& claim) {
        for (const Pod* pod : m_doubts.items(m_evidence.list<Pod>({.ns = claim.ns, .claim = claim.name})))
            add(*pod);
    }

    void addUsersOf(const ObjectId& id) {
        addPodsMounting(id);
        for (const StatefulSet* set : m_doubts.items(m_evidence.list<StatefulSet>({id.ns})))
            if (ordinalOfClaim(*set, id.name))
                add(*set);
        const auto [claim, gap] = m_evidence.find<Claim>(id.ns, id.name);
        m_doubts.note(resources::claims, gap);
        if (claim != nullptr && !claim->owners.empty())
            add(*claim);
    }

    /// A fence detaches them, also from a node that has no pod left.
    void addUsersOfDisksAttachedTo(const Node& node) {
        for (const Attachment* attachment : m_doubts.items(m_evidence.list<Attachment>())) {
            if (attachment->node != node.name())
                continue;
            const auto [volume, gap] = m_evidence.find<Volume>({}, attachment->volume);
            m_doubts.note(resources::volumes, gap);
            if (volume != nullptr && !volume->claimRef.name.isEmpty())
                addUsersOf(resources::claims.id(volume->claimRef.ns, volume->claimRef.name));
        }
    }

    void addThoseShortOfQuota(const QString& ns) {
        if (ns.isEmpty() || !m_seen.insert("quotas in " + ns).second)
            return;
        if (const auto [quotas, gap] = m_evidence.list<Quota>({ns});
            quotas.empty() && (!gap || gap->reason == Gap::Reason::NotCollected))
            return;
        for (const Pod* pod : m_doubts.items(m_evidence.list<Pod>({.ns = ns, .only = Only::PendingPods})))
            add(*pod);
        for (const StatefulSet* set : m_doubts.items(m_evidence.list<StatefulSet>({ns})))
            if (lacksAPod(*set))
                add(*set);
        for (const Resource* kind : Resources{&resources::replicaSets, &resources::jobs, &resources::daemonSets})
            for (const Object* each : m_doubts.items(m_evidence.listObjects(*kind, {ns}), *kind))
                if (const ReplicaStatus* replicaStatus = replicaStatusOf(*each);
                    replicaStatus != nullptr && replicaStatus->made < replicaStatus->wanted)
                    add(*each);
    }

    [[nodiscard]] bool lacksAPod(const StatefulSet& set) const {
        const auto pods = m_evidence.list<Pod>({.ns = set.ns(), .owner = set.uid}).items;
        return std::ranges::count_if(pods, [&](const Pod* pod) { return wantsPod(set, pod->name()); }) < set.replicas;
    }

    /// Within a namespace, anti-affinity can reach beyond the node.
    void addThoseShortOfAPlace(const Pod& removed) {
        if (!m_seen.insert("place on " + removed.nodeName + " in " + removed.ns()).second)
            return;
        const auto [node, nodeGap] = m_evidence.find<Node>({}, removed.nodeName);
        Listing<Pod> pending = m_evidence.list<Pod>({.only = Only::PendingPods});
        if (pending.gap && pending.gap->reason == Gap::Reason::Forbidden) {
            m_found.hasSeenAllNamespaces = false;
            pending = m_evidence.list<Pod>({.ns = removed.ns(), .only = Only::PendingPods});
        }
        for (const Pod* pod : m_doubts.items(pending)) {
            if (!isUnschedulable(*pod))
                continue;
            const bool keepsApart = pod->ns() == removed.ns() &&
                                    !(pod->requiredAntiAffinity.empty() && removed.requiredAntiAffinity.empty());
            if (keepsApart || nodeGap || (node != nullptr && !node->isDown() && couldStartOn(*pod, *node)))
                add(*pod);
        }
    }

    static bool opensUp(const Node& before, const Node& after) {
        const auto isLifted = [&](const Taint& taint) { return std::ranges::count(after.taints, taint) == 0; };
        return (before.cordoned && !after.cordoned) || std::ranges::any_of(before.taints, isLifted);
    }

    [[nodiscard]] bool couldStartOn(const Pod& pod, const Node& node) const {
        if (!pod.nodeName.isEmpty())
            return pod.nodeName == node.name();
        if (!Selector::matching(pod.nodeSelector).matches(node.labels) ||
            !matchesAnyTerm(pod.requiredNodeAffinity, node))
            return false;
        return std::ranges::all_of(pod.mounts, [&](const Pod::ClaimMount& mount) {
            const Claim* claim = m_evidence.find<Claim>(pod.ns(), mount.claim).object;
            const Volume* volume = claim != nullptr ? volumeBehind(m_evidence, *claim, m_doubts) : nullptr;
            return volume == nullptr || volume->isReachedBy(node);
        });
    }

    void addPodsThatCouldStartOn(const Node& node) {
        for (const Pod* pod : m_doubts.items(m_evidence.list<Pod>({.only = Only::PendingPods})))
            if (couldStartOn(*pod, node))
                add(*pod);
    }

    const Evidence& m_evidence;
    const std::set<ObjectId>& m_ownClaims;
    Touches& m_found;
    Doubts& m_doubts;
    std::set<QString> m_seen;
};

/// Even a deletion that orphans can take them: the controller may set itself as their owner again at the last moment.
bool losesAnOwnerOfClaims(const TouchedWorkload& workload, const std::vector<Step>& steps) {
    return std::ranges::any_of(steps, [&](const Step& step) { return step.removes() && step.object == workload.id; }) &&
           std::ranges::any_of(workload.claims, [](const Claim* claim) { return !claim->owners.empty(); });
}

} // namespace

Touches Touches::of(const Evidence& evidence, const std::vector<Step>& steps, const Removals& removals,
                    const std::set<ObjectId>& ownClaims) {
    Touches found;
    TouchSearch search(evidence, ownClaims, found);
    for (const auto& pod : removals.pods)
        search.addRemoved(*pod);
    for (const Step& step : steps)
        search.addStep(step);
    for (TouchedWorkload& workload : found.workloads)
        if (!workload.unrest && losesAnOwnerOfClaims(workload, steps))
            workload.unrest = Text::tr("this fix deletes %1, which owns claims").with(workload.id.label());
    return found;
}

} // namespace unknot
