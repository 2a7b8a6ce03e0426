#include "core/model/overlay.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/providers.h"
#include "core/views/findings/incident.h"

namespace unknot {

namespace {

/// Also if the claim is missing or could not be read: only a claim known to be harmless is ruled out.
bool mayBeHeldByAClaim(const Snapshot& snapshot, const Pod& pod) {
    return isUnschedulable(pod) && std::ranges::any_of(pod.mounts, [&](const Pod::ClaimMount& mount) {
               const Volume* volume = judgeBound(snapshot, pod.ns(), mount.claim).volume;
               return volume == nullptr || !volume->requiredNodeAffinity.empty();
           });
}

/// A scan only reads.
Overlay withoutDryRuns(const Evidence& evidence) {
    Overlay quiet(evidence);
    quiet.withhold([](const Question& question) { return std::holds_alternative<DryRun>(question); });
    return quiet;
}

/// Starts a search at each object that shows a symptom, those that users feel first.
class Sweep {
public:
    explicit Sweep(const Survey& survey)
        : m_survey(survey), m_snapshot(survey.snapshot), m_evidence(withoutDryRuns(survey.claimEvidence)),
          m_search(m_evidence, survey.request.options, &m_snapshot),
          m_explainer(m_evidence, m_search, survey.request.options) {}

    std::vector<Detected> run() && {
        sweepPods();
        sweepWorkloads();
        for (const Resource* container : Resources{&resources::namespaces, &resources::definitions})
            sweepDeletions(m_snapshot.store(container->kind));
        for (const Claim* claim : m_snapshot.list<Claim>().items)
            if (const auto bound = judgeBound(m_snapshot, claim->ns(), claim->name());
                claim->terminating || !claim->complaints.valueOr({}).empty() || bound.link.truth == Truth::Fails ||
                (bound.volume != nullptr && claim->asksForMoreThan(*bound.volume)) || isNearlyFull(*claim))
                start(Aim::of(*claim));
        for (const auto& [kind, store] : m_snapshot.stores())
            sweepDeletions(store);
        for (const Volume* volume : m_snapshot.list<Volume>().items)
            if (volume->phase == u"Failed")
                start(Aim::of(*volume));
        for (const ApiService* service : m_snapshot.list<ApiService>().items)
            if (service->isDown())
                start(Aim::of(*service));
        for (const Node* node : m_snapshot.list<Node>().items)
            if (node->isDown() || node->isFenced() || node->isBeingDrained() || node->hasDiskPressure())
                for (const Aim& aim : aimsOf(*node))
                    start(aim);
        forgetPodsOnChains();
        std::vector<Detected> found;
        found.reserve(m_incidents.size());
        for (const std::vector<Victim>& victims : m_incidents)
            found.push_back(describeIncident(victims, m_survey.request));
        return found;
    }

private:
    /// Also counts those of which that is unknown.
    bool isNearlyFull(const Claim& claim) {
        if (!m_survey.request.covers(claim.ns()))
            return false;
        const Fullness disk = Fullness::of(m_snapshot, claim);
        Unreported& unreported = m_survey.unreported;
        ++(disk.usage ? unreported.measuredClaims : unreported.unmeasuredClaims);
        if (disk.gap && disk.gap->reason != Gap::Reason::NotCollected && !unreported.usageGap)
            unreported.usageGap = disk.gap;
        return disk.isNearlyFull();
    }

    void sweepPods() {
        std::set<QString> downNodes;
        for (const Node* node : m_snapshot.list<Node>().items)
            if (node->isDown())
                downNodes.insert(node->name());
        for (const Pod* pod : m_snapshot.list<Pod>().items)
            // Without a phase, a dump has left its status out.
            if (pod->terminating ||
                (!pod->hasFinished() &&
                 ((!pod->ready && !pod->phase.isEmpty()) || downNodes.contains(pod->nodeName))) ||
                isUnschedulable(*pod))
                start(Aim::of(*pod));
    }

    void sweepWorkloads() {
        using namespace resources;
        for (const StatefulSet* set : m_snapshot.list<StatefulSet>().items) {
            for (int index = 0; index < set->podsToLookUp() && !set->terminating; ++index) {
                const ObjectId id = pods.id(set->ns(), set->podName(index));
                if (!m_snapshot.findObject(pods, id.ns, id.name).isAbsent())
                    continue;
                start({id});
                if (set->orderedReady)
                    break;
            }
        }
        for (const Resource* kind : Resources{&deployments, &replicaSets, &replicationControllers, &daemonSets, &jobs})
            for (const Object* each : m_snapshot.listObjects(*kind, {}).items)
                if (const ReplicaStatus* replicaStatus = replicaStatusOf(*each);
                    replicaStatus != nullptr &&
                    (replicaStatus->made < replicaStatus->wanted || replicaStatus->hasFailed()))
                    start(Aim::of(*each));
    }

    void sweepDeletions(const Store& store) {
        for (const ObjectPtr& object : store.objects)
            if (object->terminating)
                start(Aim::of(*object));
    }

    /// The namespace that something cluster-scoped serves, if there is one.
    [[nodiscard]] QString homeOf(const Aim& aim) const {
        const Attachment* attachment = aim.as<Attachment>(aim.goal);
        const Volume* volume =
            attachment != nullptr ? m_snapshot.find<Volume>({}, attachment->volume).object : aim.as<Volume>(aim.goal);
        return aim.id.kind == resources::namespaces.kind ? aim.id.name
               : volume != nullptr                       ? volume->claimRef.ns
                                                         : aim.id.ns;
    }

    /// A drain is another namespace's business if only its pods hold it up.
    [[nodiscard]] bool isForeign(const Chain& chain) const {
        const auto first = std::ranges::find_if(chain.objects, [](const ObjectId& id) { return !id.ns.isEmpty(); });
        return chain.waits.front()->waiter.goal == Goal::Drain && first != chain.objects.end() &&
               !m_survey.request.covers(first->ns);
    }

    void start(const Aim& aim) {
        if (!m_survey.request.covers(homeOf(aim)) || !m_started.insert(aim.key()).second)
            return;
        std::vector<Chain> chains = m_search.chainsFrom({aim});
        std::erase_if(chains, [this](const Chain& each) { return isForeign(each); });
        for (const Chain& chain : chains)
            if (chain.last->unread)
                m_survey.unreported.unread.push_back(*chain.last->unread);
        const Pod* pod = aim.as<Pod>(aim.goal);
        const bool isStuckClaim = pod != nullptr && mayBeHeldByAClaim(m_snapshot, *pod);
        if (isStuckClaim && chains.empty()) // It is Terminating, and about to go.
            chains = m_search.chainsFrom({{pod->id, Goal::Work, pod}});
        noteYoung(aim, chains);
        const bool counts = !chains.empty() && chains.front().isAFinding && chains.front().hasLasted;
        if (!counts && !isStuckClaim)
            return leaveUnreported(aim, chains);
        // A root that an earlier chain has reached through this object is reported already.
        std::erase_if(chains, [&](const Chain& each) {
            const bool isKnown = std::ranges::any_of(each.objects, [&](const ObjectId& id) {
                return (id == aim.id || aim.goal == Goal::Work) && m_passed.contains({id, each.root}) &&
                       (id != each.root || id == aim.id);
            });
            return !isStuckClaim &&
                   (!each.isAFinding || !each.hasLasted || (isKnown && aim.id.kind != resources::pods.kind));
        });
        if (!chains.empty())
            report(aim, chains, isStuckClaim ? &m_explainer.diagnosisOf(*pod) : nullptr);
    }

    void noteYoung(const Aim& aim, const std::vector<Chain>& chains) {
        Unreported& unreported = m_survey.unreported;
        if (!chains.empty() && !chains.front().hasLasted)
            unreported.young.insert(aim.id);
        for (const Chain& chain : chains) {
            if (chain.hasLasted || !chain.isAFinding)
                continue;
            const QDateTime due = chain.since.addDuration(chain.lastsAfter);
            if (!unreported.nextToCount.isValid() || due < unreported.nextToCount)
                unreported.nextToCount = due;
        }
    }

    /// Whether a finding shows this wait already, as it does for a claim that only waits for a reported pod.
    [[nodiscard]] bool joinsAFinding(const Chain& chain) const {
        return std::ranges::any_of(
            chain.objects, [&](const ObjectId& id) { return id != chain.root && m_passed.contains({id, chain.root}); });
    }

    void leaveUnreported(const Aim& aim, const std::vector<Chain>& chains) {
        if (chains.empty())
            return;
        const Chain& first = chains.front();
        const bool isOfAPod = aim.id.kind == resources::pods.kind;
        if (!first.hasLasted && (first.isAFinding || isOfAPod)) {
            if (isOfAPod || !joinsAFinding(first))
                ++m_survey.unreported.youngWaits;
            return;
        }
        const int downBefore = m_survey.unreported.downPods;
        if (isOfAPod && aim.goal == Goal::Work)
            ++m_survey.unreported.downPods;
        else if (const ReplicaStatus* replicaStatus =
                     aim.object != nullptr && aim.id.kind != resources::deployments.kind ? replicaStatusOf(*aim.object)
                                                                                         : nullptr)
            m_survey.unreported.downPods += std::max(0, replicaStatus->wanted - replicaStatus->made);
        if (m_survey.unreported.downPods > downBefore)
            m_survey.unreported.down.push_back(aim.id);
    }

    /// A driver's pod is down without a finding of its own, but another finding shows it.
    void forgetPodsOnChains() {
        Unreported& unreported = m_survey.unreported;
        unreported.downPods -= int(std::erase_if(unreported.down, [this](const ObjectId& id) {
            const auto passed = m_passed.lower_bound({id, {}});
            return id.kind == resources::pods.kind && passed != m_passed.end() && passed->first == id;
        }));
    }

    void report(const Aim& aim, const std::vector<Chain>& chains, const Diagnosis* diagnosis) {
        Victim victim{aim.id, {}, diagnosis};
        for (const Chain& chain : chains) {
            victim.roots.push_back(m_explainer.explain(chain));
            for (const ObjectId& id : chain.objects)
                m_passed.emplace(id, chain.root);
        }
        const auto [entry, isNew] = m_indexes.try_emplace(victim.roots.front().incident, m_incidents.size());
        (isNew ? m_incidents.emplace_back() : m_incidents[entry->second]).push_back(std::move(victim));
    }

    const Survey& m_survey;
    const Snapshot& m_snapshot;
    const Overlay m_evidence;
    WaitSearch m_search;
    Explainer m_explainer;
    std::set<std::pair<ObjectId, Goal>> m_started;
    std::set<std::pair<ObjectId, ObjectId>> m_passed; // An object on a reported chain, and that chain's root.
    std::map<ObjectId, size_t> m_indexes;
    std::vector<std::vector<Victim>> m_incidents;
};

} // namespace

std::vector<Detected> detect::stuckObjects(const Survey& survey) {
    return Sweep(survey).run();
}

} // namespace unknot
