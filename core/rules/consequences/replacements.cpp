#include "core/rules/consequences/forecast.h"

#include "core/model/annotations.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/contention.h"
#include "core/rules/consequences/creation.h"
#include "core/rules/consequences/longhorn.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/scheduler.h"

namespace unknot {

namespace {

bool isOfKind(const OwnerReference* owner, const Resource& resource) {
    return owner != nullptr && owner->kind == resource.kind;
}

class Replacements {
public:
    Replacements(const ForecastInput& input, const Disruption& disruption, Forecast& forecast)
        : m_input(input), m_evidence(input.evidence), m_disruption(disruption), m_forecast(forecast),
          m_doubts(forecast.podDoubts) {}

    void run() {
        for (const VolumeFate& each : m_forecast.volumes)
            if (each.fate == VolumeFate::Fate::OutOfReach && !isLocalAndUnpinned(*each.volume, m_input.options))
                m_outOfReach.insert(each.volume);
        std::vector<const Pod*> pods;
        for (const Object* object : m_forecast.gone.inOrder) {
            if (const Pod* pod = object->as<Pod>(); pod != nullptr && !pod->nodeName.isEmpty() && isReplaced(*pod))
                pods.push_back(pod);
            else if (const Claim* claim = object->as<Claim>())
                noteIfStartsEmpty(*claim);
        }
        if (isThorough())
            for (const Object* object : m_forecast.gone.inOrder)
                if (const Pod* pod = object->as<Pod>(); pod != nullptr && !pod->hasFinished())
                    if (const Node* node = silentNodeOf(*pod))
                        m_forecast.silentNodes.insert(node->name());
        // Lower ordinals first, and before any pod that could as well go elsewhere. One that must be near another is
        // last.
        std::ranges::stable_sort(pods, std::less{}, [](const Pod* pod) {
            return std::tuple(!pod->furtherNeeds.valueOr({}).affinity.empty(), pod->mounts.empty(), pod->name().size(),
                              pod->name());
        });
        if (isThorough() && m_input.graph != nullptr)
            m_creation.putWebhooksFirst(pods);
        for (const Pod* pod : pods)
            replace(*pod);
        strandThoseThatLoseTheirDisk();
        if (!isThorough() || m_input.graph == nullptr)
            return;
        doubtLonghornVolumes();
        if (m_forecast.stranded.empty())
            if (const auto contention = findContention(m_input, m_disruption, m_forecast, m_placed))
                m_doubts.leaveOpen(resources::nodes, *contention);
    }

private:
    /// An owner of a kind that Unknot does not read is taken to be alive.
    bool survives(const Object& dependent, const OwnerReference& reference) {
        const Object* owner = nullptr;
        if (m_input.graph != nullptr) {
            const auto resolved = m_input.graph->resolve(dependent, reference);
            if (resolved.object == nullptr)
                return resolved.state != OwnershipGraph::OwnerState::Gone;
            owner = resolved.object;
        } else if (reference.kind == resources::statefulSets.kind) {
            const auto [set, gap] = m_evidence.find<StatefulSet>(dependent.ns(), reference.name);
            if (set == nullptr || set->uid != reference.uid)
                return m_doubts.note(resources::statefulSets, gap);
            owner = set;
        } else {
            return true;
        }
        if (!m_forecast.gone.contains(owner) && !owner->terminating)
            return true;
        return isOfKind(owner->controller(), resources::deployments) && survives(*owner, *owner->controller());
    }

    /// Null unless it survives.
    const StatefulSet* setOf(const Pod& pod) {
        const OwnerReference* owner = statefulSetOf(pod);
        if (owner == nullptr || !survives(pod, *owner))
            return nullptr;
        const auto [set, gap] = m_evidence.find<StatefulSet>(pod.ns(), owner->name);
        m_doubts.note(resources::statefulSets, gap);
        return set;
    }

    bool isReplaced(const Pod& pod) {
        const OwnerReference* owner = pod.controller();
        const Object* cause = m_forecast.gone.causes.at(&pod);
        if ((cause != nullptr && isContainer(*cause)) || m_disruption.withdrawn.contains(&pod))
            return false;
        if (owner == nullptr && pod.isLive())
            m_forecast.unreplaced.push_back(&pod);
        if (owner == nullptr || isOfKind(owner, resources::nodes) || !survives(pod, *owner))
            return false;
        if (isOfKind(owner, resources::daemonSets) && cause != nullptr && cause->as<Node>() != nullptr)
            return false;
        const StatefulSet* set = setOf(pod);
        return set != nullptr ? wantsPod(*set, pod.name()) : pod.isLive();
    }

    [[nodiscard]] bool isThorough() const { return m_input.reading != PodReading::OwnTerms; }

    Scheduler& scheduler() {
        if (m_scheduler)
            return *m_scheduler;
        m_scheduler.emplace(m_input.cluster(), m_input.reading, m_doubts,
                            Supposition{m_forecast.gone.inOrder, m_disruption.cordoned});
        m_knowsNodes = m_scheduler->hasNodes() || !m_evidence.list<Node>().gap;
        return *m_scheduler;
    }

    void noteIfStartsEmpty(const Claim& claim) {
        if (!claim.isUnbound()) {
            for (const Pod* holder : holdersOf(m_input, claim, m_doubts)) {
                const StatefulSet* set = setOf(*holder);
                const auto remade = claimRemadeByOperator(m_evidence, *holder, claim);
                if (!remade && (set == nullptr || !recreatesClaim(*set, holder->name(), claim.name())))
                    continue;
                const ClaimNeeds needs =
                    remade ? *remade
                           : claimFromTemplate(*set, holder->name(), claim.name()).value_or(ClaimNeeds{claim.name()});
                if (m_volumes.sourceOf(claim.ns(), needs).reserved == nullptr)
                    m_forecast.startEmpty.push_back(&claim);
                return;
            }
        }
    }

    /// Adds the claim as the replacement will find it, or says why that cannot start.
    std::optional<Text> addClaim(const Pod& pod, const StatefulSet* set, const QString& name, IncomingPod& incoming) {
        const auto [claim, gap] = m_evidence.find<Claim>(pod.ns(), name);
        if (m_doubts.note(resources::claims, gap))
            return std::nullopt;
        if (claim != nullptr && !claim->terminating && !m_forecast.gone.contains(claim)) {
            if (!incoming.addClaim(m_evidence, name, m_doubts))
                return Text::tr("claim %1 has lost its volume").with(name);
            if (!incoming.bound.empty() && m_outOfReach.contains(incoming.bound.back().volume))
                return Text::tr("the disk of claim %1 cannot be reached from any node that the pod can use").with(name);
            return std::nullopt;
        }
        if (claim != nullptr)
            for (const Pod* holder : holdersOf(m_input, *claim, m_doubts))
                if (!m_forecast.gone.contains(holder) && !holder->terminating &&
                    !m_input.alsoRemoved.contains(holder->id))
                    return Text::tr("claim %1 stays Terminating while %2 uses it").with(name, holder->name());
        if (m_input.alsoCreated.contains(resources::claims.id(pod.ns(), name))) {
            incoming.unbound.push_back({claim != nullptr ? claim->needs.valueOr({name}) : ClaimNeeds{name}});
            return std::nullopt;
        }
        if (const auto needs = claim != nullptr ? claimRemadeByOperator(m_evidence, pod, *claim) : std::nullopt) {
            incoming.unbound.push_back({*needs});
            return std::nullopt;
        }
        if (set == nullptr && statefulSetOf(pod) != nullptr)
            return std::nullopt; // It was not read, which is among the doubts.
        if (set == nullptr || !recreatesClaim(*set, pod.name(), name))
            return Text::tr("claim %1 will be gone, and no StatefulSet makes it again").with(name);
        if (const auto needs = claimFromTemplate(*set, pod.name(), name))
            incoming.unbound.push_back({*needs});
        return std::nullopt;
    }

    std::optional<Text> blockedByOrder(const Pod& pod, const StatefulSet& set) {
        const auto [name, gap] = siblingAwaitedBy(m_evidence, set, pod.name(), [this](const Pod& sibling) {
            // One that is on its way out is replaced first, and that is only a delay.
            return m_forecast.gone.contains(&sibling) ? m_forecast.comingBack.contains(&sibling) : sibling.ready;
        });
        if (m_doubts.note(resources::pods, gap) || name.isEmpty())
            return std::nullopt;
        return Text::tr("its StatefulSet starts pods in order (OrderedReady), and waits for %1").with(name);
    }

    /// Null unless the pod stays Terminating there.
    const Node* silentNodeOf(const Pod& pod) {
        const Node* node = m_evidence.find<Node>({}, pod.nodeName).object;
        return node != nullptr && node->readyStatus == u"Unknown" && !node->isFenced() &&
                       !m_forecast.gone.contains(node)
                   ? node
                   : nullptr;
    }

    /// What the old pod and its owner show, and a template of a StatefulSet does not.
    void addRemainingNeeds(const Pod& pod, IncomingPod& incoming) {
        for (const QString& volume : incoming.needs.further.ephemeralVolumes)
            if (const Claim* old = m_evidence.find<Claim>(pod.ns(), pod.name() + '-' + volume).object)
                incoming.unbound.push_back({claimLike(*old)});
        const Object* owner =
            m_input.graph != nullptr ? m_input.graph->resolve(pod, *pod.controller()).object : nullptr;
        if (const ReplicaStatus* replicaStatus = owner != nullptr ? replicaStatusOf(*owner) : nullptr)
            incoming.needs.nodeName = replicaStatus->nodeName;
    }

    [[nodiscard]] static bool attachesToOneNode(const IncomingPod::BoundClaim& claim) {
        return !claim.volume->nodeLocal && !claim.volume->attachesToManyNodes();
    }

    /// Where a pod that stays, or one that was placed before, has one of the incoming's disks attached.
    std::optional<std::pair<QString, QString>> claimAndNodeThatTie(const IncomingPod& incoming) {
        for (const IncomingPod::BoundClaim& each : incoming.bound) {
            if (!attachesToOneNode(each))
                continue;
            if (const auto placed = m_attachedTo.find(each.volume); placed != m_attachedTo.end())
                return std::pair(each.name, placed->second);
            const Claim& claim = *m_evidence.find<Claim>(incoming.id.ns, each.name).object;
            for (const Pod* holder : holdersOf(m_input, claim, m_doubts))
                if (holder->isLive() && !m_forecast.gone.contains(holder))
                    return std::pair(each.name, holder->nodeName);
        }
        return std::nullopt;
    }

    /// The scheduler does not know where a ReadWriteOnce disk is attached.
    std::optional<Text> obstacleToJoining(IncomingPod& incoming) {
        const auto tie = claimAndNodeThatTie(incoming);
        if (!tie || scheduler().find(incoming).node == nullptr)
            return std::nullopt;
        const auto& [claim, node] = *tie;
        IncomingPod elsewhere = incoming;
        elsewhere.avoidedNode = node;
        if (scheduler().find(elsewhere).node == nullptr)
            return std::nullopt;
        incoming.needs.nodeName = node;
        if (scheduler().find(incoming).node == nullptr)
            return Text::tr(
                       "claim %1 can be attached to only one node at a time, and that node, %2, cannot take the pod")
                .with(claim, node);
        m_doubts.leaveOpen(resources::pods,
                           Text::tr("the scheduler may put %1 on another node than the one that has claim %2 attached")
                               .with(incoming.id.name, claim));
        return std::nullopt;
    }

    std::optional<Text> obstacleFor(const Pod& pod) {
        if (pod.mounts.empty() && !isThorough())
            return std::nullopt;
        const StatefulSet* set = setOf(pod);
        IncomingPod incoming = IncomingPod::replacing(pod, set, m_doubts);
        for (const QString& claim : incoming.claims)
            if (auto obstacle = addClaim(pod, set, claim, incoming))
                return obstacle;
        if (isThorough()) {
            addRemainingNeeds(pod, incoming);
            if (auto obstacle = m_creation.refusalOf(pod, set, incoming))
                return obstacle;
        }
        if (auto obstacle = set != nullptr ? blockedByOrder(pod, *set) : std::nullopt)
            return obstacle;
        const auto isPinned = [](const IncomingPod::BoundClaim& each) { return each.volume->isPinned(); };
        if (!isThorough() && incoming.unbound.empty() && std::ranges::none_of(incoming.bound, isPinned))
            return std::nullopt;
        if (isThorough()) {
            if (silentNodeOf(pod) != nullptr &&
                (set != nullptr || std::ranges::any_of(incoming.bound, attachesToOneNode)))
                return Text::tr("node %1 does not answer, so the old pod stays Terminating and blocks its replacement")
                    .with(pod.nodeName);
            if (auto obstacle = obstacleToJoining(incoming))
                return obstacle;
        }
        return obstacleToPlacing(incoming);
    }

    std::optional<Text> obstacleToAttaching(const IncomingPod& incoming, const Node& node) {
        for (const auto& [claim, volume] : incoming.bound) {
            const Link attachable = judgeAttachable(m_evidence, claim, *volume);
            if (attachable.truth == Truth::Fails && node.name() != incoming.formerNode)
                return attachable.statement;
            if (!attachable.isTrue()) // On its old node too, it may be detached between the two pods.
                m_doubts.leaveOpen(resources::attachments, attachable.statement);
        }
        return std::nullopt;
    }

    std::optional<Text> obstacleToPlacing(const IncomingPod& incoming) {
        const Placement placement = scheduler().place(incoming);
        if (placement.node == nullptr)
            return m_knowsNodes ? std::optional(placement.obstacle) : std::nullopt;
        if (auto obstacle = isThorough() ? obstacleToAttaching(incoming, *placement.node) : std::nullopt)
            return obstacle;
        m_placed.push_back({incoming, placement.node->name()});
        IncomingPod elsewhere = incoming;
        elsewhere.avoidedNode = incoming.formerNode;
        for (const auto& [claim, volume] : incoming.bound) {
            m_attachedTo.emplace(volume, placement.node->name());
            if (isThorough() && isLocalAndUnpinned(*volume, m_input.options) &&
                (placement.node->name() != incoming.formerNode || scheduler().find(elsewhere).node != nullptr))
                m_forecast.abandonedLocalVolumes.push_back(volume);
        }
        return std::nullopt;
    }

    void replace(const Pod& pod) {
        if (const auto obstacle = obstacleFor(pod))
            m_forecast.stranded.push_back({&pod, *obstacle});
        else if (!isOfKind(pod.controller(), resources::jobs)) // It may have no retry left.
            m_forecast.comingBack.insert(&pod);
    }

    /// Pods that stay can lose their disk too: one that waits for the lost node, or one whose volume that node served.
    void strandThoseThatLoseTheirDisk() {
        ObjectSet stranded;
        for (const VolumeFate& each : m_forecast.volumes) {
            const auto& claim = each.volume->claimRef;
            if (each.fate != VolumeFate::Fate::OutOfReach || claim.uid.isEmpty() ||
                judgeBound(m_evidence, claim.ns, claim.name).volume != each.volume)
                continue;
            for (const Pod* pod : m_evidence.list<Pod>({.ns = claim.ns, .claim = claim.name}).items)
                if (pod->isLive() && !m_forecast.gone.contains(pod) && stranded.insert(pod).second)
                    m_forecast.stranded.push_back(
                        {pod, Text::tr("the disk of claim %1 cannot be reached from any node that the pod can use")
                                  .with(claim.name)});
        }
    }

    /// A pod needs a Longhorn replica that is served, and a drain evicts the process that serves those of its node.
    void doubtLonghornVolumes() {
        QSet<QString> drained;
        for (const Object* node : m_disruption.cordoned)
            drained.insert(node->name());
        const auto isDrained = [&](const QString& node) { return drained.contains(node); };
        const auto goesOnServing = [&](const QString& node) {
            return !isDrained(node) && !m_evidence.require<Node>({}, node).isDown();
        };
        LonghornReplicas longhorn(m_evidence);
        for (const Volume* volume : m_evidence.list<Volume>().items) {
            if (volume->csiDriver != longhornDriver)
                continue;
            const QStringList nodes = longhorn.nodesThatServe(*volume);
            const bool isConcerned =
                m_attachedTo.contains(volume) || (!drained.isEmpty() && std::ranges::all_of(nodes, isDrained));
            if (isConcerned && std::ranges::none_of(nodes, goesOnServing))
                return m_doubts.leaveOpen(
                    resources::volumes,
                    Text::tr("volume %1 may be left without a working Longhorn replica").with(volume->name()));
        }
    }

    const ForecastInput& m_input;
    const Evidence& m_evidence;
    const Disruption& m_disruption;
    Forecast& m_forecast;
    Doubts& m_doubts;
    VolumeSources m_volumes{m_evidence};
    std::optional<Scheduler> m_scheduler;
    std::map<const Volume*, QString> m_attachedTo;
    Creation m_creation{m_input, m_forecast};
    std::vector<PlacedPod> m_placed;
    ObjectSet m_outOfReach; // A pod cannot start without them.
    bool m_knowsNodes = true;
};

} // namespace

void foreseeReplacements(const ForecastInput& input, const Disruption& disruption, Forecast& forecast) {
    Replacements(input, disruption, forecast).run();
}

} // namespace unknot
