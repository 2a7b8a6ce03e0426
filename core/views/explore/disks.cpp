#include "core/views/explore/disks.h"

#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/rules/claims/disk_risk.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/pin.h"
#include "core/rules/ownership/ownership_graph.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {

namespace {

Resources workloadKinds() {
    using namespace resources;
    return {&deployments, &statefulSets, &daemonSets, &cronJobs};
}

class DiskSurveyor {
public:
    DiskSurveyor(const Snapshot& snapshot, const Evidence& wholeCluster, const ScanRequest& request)
        : m_snapshot(snapshot), m_request(request), m_backups(wholeCluster) {}

    DiskSurvey run() && {
        Doubts& doubts = m_survey.doubts;
        doubts.note(resources::nodes, m_snapshot.list<Node>().gap);
        std::set<const Volume*> claimed;
        for (const QString& ns : m_request.namespaces.isEmpty() ? QStringList{QString()} : m_request.namespaces) {
            for (const Pod* pod : doubts.items(m_snapshot.list<Pod>({ns})))
                for (const QString& claim : claimsOf(*pod))
                    m_holders[{pod->ns(), claim}].push_back(pod);
            noteWorkloadsIn(ns);
            for (const Claim* claim : doubts.items(m_snapshot.list<Claim>({ns})))
                claimed.insert(m_survey.rows.emplace_back(rowOf(*claim)).volume);
        }
        for (const Volume* volume : doubts.items(m_snapshot.list<Volume>()))
            if (!claimed.contains(volume) && m_request.covers(volume->claimRef.ns))
                m_survey.rows.push_back(rowOf(*volume));
        for (DiskRow& row : m_survey.rows)
            addHousekeeping(row);
        m_survey.mayLackBackups = !m_backups.doubts().isEmpty();
        m_survey.now = m_snapshot.now();
        return std::move(m_survey);
    }

private:
    /// A CronJob between two runs uses its claim as much as a pod does.
    void noteWorkloadsIn(const QString& ns) {
        using namespace resources;
        for (const Resource* kind : workloadKinds())
            for (const Object* workload : m_snapshot.listObjects(*kind, {ns}).items)
                for (const QString& claim : workload->used(claims))
                    m_wanted.insert(claims.id(workload->ns(), claim));
    }

    void addHousekeeping(DiskRow& row) {
        if (row.claim != nullptr)
            row.manager = Manager::above(m_snapshot, *row.claim);
        if (row.volume == nullptr)
            return;
        const std::vector<Backup> backups = m_backups.of(*row.volume);
        if (const auto newest = std::ranges::find(backups, false, &Backup::isOnTheVolume); newest != backups.end())
            row.backup = *newest;
        if (row.claim == nullptr) {
            row.isUnused = row.volume->phase != u"Bound";
            row.unusedSince = row.isUnused ? parseTimestamp(row.volume->phaseSince.valueOr({})) : QDateTime();
            row.manager = Manager::of(*row.volume);
            return;
        }
        const Claim& claim = *row.claim;
        row.isUnused = std::ranges::all_of(m_holders[{claim.ns(), claim.name()}], &Pod::hasFinished) &&
                       !m_wanted.contains(claim.id) &&
                       !m_snapshot.store(resources::pods.kind).gapIn(resources::pods.kind, claim.ns()) &&
                       !isAwaited(claim);
        if (row.isUnused)
            doubtUnused(row);
    }

    void doubtUnused(DiskRow& row) {
        for (const Resource* kind : workloadKinds())
            if (m_survey.doubts.note(*kind, m_snapshot.store(kind->kind).gapIn(kind->kind, row.claim->ns())) &&
                kind == &resources::statefulSets)
                row.isUnused = false;
    }

    /// By a pod that its StatefulSet is about to make again.
    [[nodiscard]] bool isAwaited(const Claim& claim) const {
        return std::ranges::any_of(m_snapshot.list<StatefulSet>({claim.ns()}).items, [&](const StatefulSet* set) {
            const auto ordinal = ordinalOfClaim(*set, claim.name());
            return ordinal && set->wantsOrdinal(*ordinal);
        });
    }

    static void note(DiskRow& row, bool& flag, const Text& remark) {
        flag = true;
        row.remark = row.remark.isEmpty() ? remark : Text::join({row.remark, remark}, " ");
    }

    static void note(DiskRow& row, const std::vector<Link>& risks) {
        for (const Link& risk : risks)
            note(row, risk.truth == Truth::Fails ? row.isAtRisk : row.isUnjudged, Text::tr("%1.").with(risk.statement));
    }

    DiskRow rowOf(const Claim& claim) {
        const Volume* volume = judgeBound(m_snapshot, claim.ns(), claim.name()).volume;
        DiskRow row{&claim, volume};
        const std::vector<const Pod*>& holders = m_holders[{claim.ns(), claim.name()}];
        for (const Pod* pod : holders)
            row.pods << pod->name();
        note(row, risksOf(m_snapshot, claim, m_request.options));
        if (volume == nullptr)
            return row;
        row.fullness = Fullness::of(m_snapshot, claim);
        if (!claim.terminating)
            judgeOwners(row, claim);
        findHome(row);
        judgeHolders(row, holders);
        if (!row.isStranded && !volume->requiredNodeAffinity.empty() &&
            std::ranges::any_of(holders, [](const Pod* pod) { return isUnschedulable(*pod); }))
            note(row, row.isStranded, Text::tr("Its pod cannot be scheduled."));
        return row;
    }

    void judgeOwners(DiskRow& row, const Claim& claim) {
        const auto isThere = [&](const OwnerReference& reference) {
            const Object* owner = m_snapshot.withId({reference.kind, claim.ns(), reference.name});
            return owner != nullptr && owner->uid == reference.uid;
        };
        if (claim.owners.empty() || std::ranges::any_of(claim.owners, isThere))
            return;
        if (!m_graph) // Most clusters never need it here.
            m_brokenOwners = findBrokenOwners(m_graph.emplace(m_snapshot));
        const OwnershipGraph& graph = *m_graph;
        const auto isUnread = [&](const OwnerReference& reference) {
            return graph.resolve(claim, reference).state == OwnershipGraph::OwnerState::Unknown;
        };
        if (std::ranges::count(m_brokenOwners, &claim, &BrokenOwner::dependent) == std::ssize(claim.owners))
            note(row, row.isAtRisk, Text::tr("Its owners are gone, so the garbage collector deletes the claim."));
        else if (graph.owners(claim).empty() && std::ranges::any_of(claim.owners, isUnread))
            note(row, row.isUnjudged,
                 Text::tr("The claim's owner was not read. If that owner is gone, the garbage collector deletes the "
                          "claim too."));
    }

    DiskRow rowOf(const Volume& volume) {
        DiskRow row{nullptr, &volume};
        const auto& [ns, name, uid] = volume.claimRef;
        const auto retained = RetainedVolume::of(volume);
        if (retained && retained->isFreed())
            note(row, row.isAtRisk, Text::tr("It holds old data, and any claim may bind it."));
        else if (!name.isEmpty() && volume.phase == u"Bound" && m_snapshot.find<Claim>(ns, name).gap)
            note(row, row.isUnjudged, Text::tr("Its claim was not read."));
        else if (!name.isEmpty() && volume.isRetained())
            note(row, row.isRetained,
                 Text::tr("It is reserved for claim %1/%2, or was left behind by that claim.").with(ns, name));
        else if (!uid.isEmpty())
            note(row, row.isAtRisk,
                 Text::tr("Its claim %1/%2 is gone, so its reclaim policy erases its data.").with(ns, name));
        note(row, risksOf(m_snapshot, volume, m_request.options));
        findHome(row);
        return row;
    }

    void judgeHolders(DiskRow& row, const std::vector<const Pod*>& holders) {
        if (holders.empty() && m_snapshot.store(resources::pods.kind).gapIn(resources::pods.kind, row.claim->ns()))
            note(row, row.isUnjudged, Text::tr("The pods of its namespace were not read."));
        for (const Pod* pod : holders) {
            const Node* node = pod->hasFinished() ? nullptr : m_snapshot.find<Node>({}, pod->nodeName).object;
            if (node == nullptr)
                continue;
            const bool isItsHome = isOnOneOfSeveralNodes(*row.volume);
            if (isItsHome && std::ranges::count(row.home, node) == 0)
                row.home.push_back(node);
            row.isAtRisk = row.isAtRisk || (isItsHome && node->isDown());
            if (node->isDown() && !row.isStranded)
                note(row, row.isStranded, Text::tr("Pod %1 uses it on a node that is down.").with(pod->name()));
        }
    }

    bool isOnOneOfSeveralNodes(const Volume& volume) {
        return isLocalAndUnpinned(volume, m_request.options) &&
               (volume.requiredNodeAffinity.empty() || nodesOf(volume).items.size() > 1);
    }

    void findHome(DiskRow& row) {
        const Volume& volume = *row.volume;
        if (isOnOneOfSeveralNodes(volume))
            note(row, row.isUnjudged,
                 Text::tr("Several nodes may mount it, and it is unknown which of them has its data."));
        if (volume.requiredNodeAffinity.empty())
            return;
        const auto& [nodes, gap] = nodesOf(volume);
        if (isOfOneNode(volume, m_request.options))
            row.home = nodes;
        row.isStranded = !gap && std::ranges::all_of(nodes, &Node::isDown);
        if (gap && !row.isUnjudged)
            note(row, row.isUnjudged, Text::tr("Its nodes were not read."));
        else if (row.isStranded && !row.isAtRisk)
            note(row, row.isStranded, Text::tr("No node that could use it is up."));
    }

    /// The disks of a zone all allow the same nodes.
    const Listing<Node>& nodesOf(const Volume& volume) {
        const auto [known, isNew] = m_nodes.try_emplace(selectorPinOf(volume).value_or(volume.name()));
        if (isNew)
            known->second = nodesAllowedBy(m_snapshot, volume);
        return known->second;
    }

    const Snapshot& m_snapshot;
    const ScanRequest& m_request;
    const Backups m_backups;
    std::map<std::pair<QString, QString>, std::vector<const Pod*>> m_holders;
    std::set<ObjectId> m_wanted; // The claims that workloads name.
    std::map<QString, Listing<Node>> m_nodes;
    std::optional<OwnershipGraph> m_graph;
    std::vector<BrokenOwner> m_brokenOwners;
    DiskSurvey m_survey;
};

} // namespace

DiskSurvey surveyDisks(const Snapshot& snapshot, const ScanRequest& request, const Evidence* wholeCluster) {
    return DiskSurveyor(snapshot, wholeCluster != nullptr ? *wholeCluster : snapshot, request).run();
}

} // namespace unknot
