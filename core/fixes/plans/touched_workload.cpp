#include "core/fixes/plans/touches.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/move_mark.h"

namespace unknot {

namespace {

/// Kubernetes' own, whose behaviour is known.
const Resource* podControllerOf(const Kind& kind) {
    using namespace resources;
    const Resources all{&statefulSets, &replicaSets, &replicationControllers, &daemonSets, &jobs};
    const auto found = std::ranges::find(all, kind, &Resource::kind);
    return found == all.end() ? nullptr : *found;
}

/// The kind of the object's one owner, if both are parts of one workload.
const Resource* kindAbove(const Object& part) {
    if (part.owners.size() != 1)
        return nullptr;
    const Kind& owner = part.owners.front().kind;
    if (part.id.kind == resources::replicaSets.kind && owner == resources::deployments.kind)
        return &resources::deployments;
    const bool isPodOrClaim = part.id.kind == resources::pods.kind || part.id.kind == resources::claims.kind;
    return isPodOrClaim ? podControllerOf(owner) : nullptr;
}

Resources kindsBelow(const Kind& owner) {
    using namespace resources;
    if (owner == pods.kind || owner == claims.kind)
        return {};
    if (owner == deployments.kind)
        return {&replicaSets};
    if (podControllerOf(owner) != nullptr)
        return {&pods};
    return {&statefulSets, &deployments, &replicaSets, &daemonSets, &jobs, &pods};
}

class WorkloadReader {
public:
    WorkloadReader(const Evidence& evidence, const Object& member, const std::set<ObjectId>& ownClaims)
        : m_evidence(evidence), m_member(member), m_ownClaims(ownClaims), m_ns(member.ns()) {}

    TouchedWorkload read() && {
        const Listing<Claim> all = m_evidence.list<Claim>({m_ns});
        if (all.items.empty() && !all.gap)
            return {m_member.id};
        const Object& top = climb();
        m_workload.id = top.id;
        addPart(m_member);
        addPart(top);
        for (const OwnerReference& owner : top.owners)
            addPartsBelow(owner.kind, owner.uid);
        if (const Pod* pod = m_member.as<Pod>(); pod != nullptr && !top.owners.empty())
            addGroupOf(*pod);
        judge(top);
        const bool namespaceGoes = judgeNamespace();
        for (const Claim* claim : all.items)
            if ((namespaceGoes || belongs(*claim)) && !isEphemeral(*claim))
                addClaim(*claim, top);
        if (!all.gap)
            findMissingClaims();
        // Many users may not list claims, and a workload that mounts none rarely owns one.
        if (all.gap && (all.gap->reason != Gap::Reason::Forbidden || !m_mounted.empty() || !m_sets.empty()))
            m_workload.doubts.note(resources::claims, all.gap);
        return std::move(m_workload);
    }

private:
    void noteUnrest(Text reason) {
        if (!m_workload.unrest)
            m_workload.unrest = std::move(reason);
    }

    /// What a file lacks is read before its plan is applied. What a cluster withholds counts against it.
    void noteGap(const Resource& resource, const std::optional<Gap>& gap) {
        if (m_workload.doubts.note(resource, gap) && gap && gap->reason != Gap::Reason::NotCollected)
            noteUnrest(Text::tr("%1 could not be read").with(resource.plural));
    }

    const Object& climb() {
        const Object* top = &m_member;
        while (const Resource* kind = kindAbove(*top)) {
            const OwnerReference& reference = top->owners.front();
            const auto [owner, gap] = m_evidence.findObject(*kind, m_ns, reference.name);
            noteGap(*kind, gap);
            m_isTopKnown = !gap;
            if (owner == nullptr || owner->uid != reference.uid)
                break;
            top = owner;
            if (top->terminating)
                noteUnrest(Text::tr("%1 is being deleted").with(top->id.label()));
        }
        return *top;
    }

    void addMounted(const QStringList& claims) { m_mounted.insert(claims.begin(), claims.end()); }

    void addPart(const Object& part) {
        addMounted(part.used(resources::claims));
        if (const auto* set = part.as<StatefulSet>())
            m_sets.insert(set);
        if (const auto* pod = part.as<Pod>()) {
            addMounted(claimsOf(*pod));
            m_pods.emplace(pod->uid, pod);
        }
        addPartsBelow(part.id.kind, part.uid);
    }

    void addPartsBelow(const Kind& kind, const QString& uid) {
        if (uid.isEmpty() || !m_uids.insert(uid).second)
            return;
        for (const Resource* below : kindsBelow(kind)) {
            const auto [parts, gap] = m_evidence.listObjects(*below, {.ns = m_ns, .owner = uid});
            noteGap(*below, gap);
            for (const Object* part : parts)
                addPart(*part);
        }
    }

    /// An operator's other workloads can hang from owners of kinds that Unknot does not read. They share its labels.
    void addGroupOf(const Pod& pod) {
        const Group group = Group::of(m_evidence, pod);
        noteGap(resources::pods, group.pods.gap);
        for (const Pod* member : group.pods.items)
            addPart(*member);
        for (const Claim* claim : group.claims.items)
            m_mounted.insert(claim->name());
    }

    void judge(const Object& top) {
        const Kind& kind = top.id.kind;
        if (top.terminating)
            noteUnrest(Text::tr("%1 is being deleted").with(top.id.label()));
        if (!top.owners.empty() && m_isTopKnown)
            noteUnrest(Text::tr("%1 belongs to %2 %3, which may be waiting to delete claims")
                           .with(top.id.label(), top.owners.front().kind.name, top.owners.front().name));
        if (podControllerOf(kind) == nullptr && kind != resources::deployments.kind && kind != resources::pods.kind &&
            kind != resources::claims.kind)
            noteUnrest(Text::tr("Unknot does not know what the controller of %1 does").with(top.id.label()));
        if (const auto* set = top.as<StatefulSet>())
            if (const QString* policy = m_workload.doubts.field(set->whenScaled, resources::statefulSets))
                if (!policy->isEmpty() && *policy != u"Retain")
                    noteUnrest(Text::tr("%1 deletes claims when it scales down").with(top.id.label()));
    }

    /// True if it is being deleted.
    bool judgeNamespace() {
        const auto [space, gap] = m_evidence.findObject(resources::namespaces, {}, m_ns);
        noteGap(resources::namespaces, gap);
        if (space == nullptr || !space->terminating)
            return false;
        noteUnrest(Text::tr("%1 is being deleted").with(space->id.label()));
        return true;
    }

    [[nodiscard]] bool belongs(const Claim& claim) const {
        const auto isPart = [&](const OwnerReference& owner) { return m_uids.contains(owner.uid); };
        const auto makesIt = [&](const StatefulSet* set) { return ordinalOfClaim(*set, claim.name()).has_value(); };
        return m_mounted.contains(claim.name()) || std::ranges::any_of(claim.owners, isPart) ||
               std::ranges::any_of(m_sets, makesIt);
    }

    [[nodiscard]] bool isEphemeral(const Claim& claim) const {
        const auto pod = claim.controller() != nullptr ? m_pods.find(claim.controller()->uid) : m_pods.end();
        return pod != m_pods.end() && isEphemeralClaimOf(*pod->second, claim);
    }

    void findMissingClaims() {
        std::set<ObjectId> present = m_ownClaims;
        for (const Claim* claim : m_workload.claims)
            present.insert(claim->id);
        for (const StatefulSet* set : m_sets)
            for (int index = 0; index < set->podsToLookUp(); ++index)
                for (const QString& name : set->claimTemplates)
                    if (const ObjectId id = resources::claims.id(m_ns, name + '-' + set->podName(index));
                        !present.contains(id))
                        m_workload.missingClaims.push_back(id);
        std::ranges::sort(m_workload.missingClaims);
    }

    [[nodiscard]] bool isCommittedByAMove(const Claim& claim) const {
        const Volume* volume =
            claim.labels.contains(commitLabel) ? m_evidence.find<Volume>({}, claim.volumeName).object : nullptr;
        return volume != nullptr && volume->isRetained() && MoveMark::of(*volume);
    }

    void addClaim(const Claim& claim, const Object& top) {
        m_workload.claims.push_back(&claim);
        if (claim.terminating && !m_ownClaims.contains(claim.id) && !isCommittedByAMove(claim))
            noteUnrest(Text::tr("claim %1 is being deleted").with(claim.name()));
        // The one owner that is known to stay is the workload itself, unless that can end.
        const bool canEnd = top.id.kind == resources::pods.kind || top.id.kind == resources::jobs.kind;
        for (const OwnerReference& owner : claim.owners)
            if ((owner.uid != top.uid || canEnd) && m_isTopKnown && !m_ownClaims.contains(claim.id))
                noteUnrest(Text::tr("claim %1 will be deleted together with its owner, %2 %3")
                               .with(claim.name(), owner.kind.name, owner.name));
    }

    const Evidence& m_evidence;
    const Object& m_member;
    const std::set<ObjectId>& m_ownClaims;
    const QString m_ns;
    TouchedWorkload m_workload;
    bool m_isTopKnown = true;
    std::set<QString> m_uids; // Of its parts, and of its owners.
    std::set<const StatefulSet*> m_sets;
    std::map<QString, const Pod*> m_pods; // By UID.
    std::set<QString> m_mounted;
};

} // namespace

TouchedWorkload TouchedWorkload::around(const Evidence& evidence, const Object& member,
                                        const std::set<ObjectId>& ownClaims) {
    return WorkloadReader(evidence, member, ownClaims).read();
}

const Volume* volumeBehind(const Evidence& evidence, const Claim& claim, Doubts& doubts) {
    if (claim.isUnbound())
        return nullptr;
    const auto [volume, gap] = evidence.find<Volume>({}, claim.volumeName);
    doubts.note(resources::volumes, gap);
    if (volume == nullptr || volume->claimRef.ns != claim.ns() || volume->claimRef.name != claim.name())
        return nullptr;
    return volume->claimRef.uid == claim.uid || volume->claimRef.uid.isEmpty() ? volume : nullptr;
}

} // namespace unknot
