#include "core/fixes/remedies/evacuate/parts.h"

#include "core/fixes/remedies/evict/remedy.h"
#include "core/fixes/remedies/move/route.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/pin.h"
#include "core/rules/consequences/drain.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::evacuate {

namespace {

QString keyOfMember(const ObjectId& id) {
    return id.ns + '/' + id.name;
}

/// Lower ordinals first.
bool goesBefore(const Object* one, const Object* other) {
    const auto rank = [](const Object* each) {
        return std::tuple(each->ns(), each->name().section('-', 0, -2), each->name().size(), each->name());
    };
    return rank(one) < rank(other);
}

class Surveyor {
public:
    Surveyor(const Evidence& evidence, const PlanRequest& request,
             const std::function<bool(const QString&)>& mayRebuild)
        : m_evidence(evidence), m_request(request), m_mayRebuild(mayRebuild), m_nodes(nodesOf(evidence, request)) {}

    Survey survey() && {
        Doubts doubts;
        for (const Object* pod : evictedByDraining(m_evidence, {m_nodes.begin(), m_nodes.end()}, doubts))
            if (const Pod* each = pod->as<Pod>(); !isScaffolding(each->id) && !each->hasFinished())
                m_pods.push_back(each);
        if (!doubts.isEmpty())
            throw unreadable(doubts.entries().front().resource->plural, doubts.entries().front().gap);
        findDisks();
        std::ranges::sort(m_pods, goesBefore);

        Objects leaving(m_nodes.begin(), m_nodes.end());
        leaving.insert(leaving.end(), m_pods.begin(), m_pods.end());
        move::Router router(m_evidence, m_request.options, leaving);
        // Those with disks have the least choice.
        std::vector<const Pod*> others;
        for (const Pod* pod : m_pods) {
            if (isBeingMoved(*pod))
                continue;
            if (const QStringList claims = claimsLeftBehindBy(*pod); !claims.isEmpty())
                addPodWithDisks(router, *pod, claims);
            else
                others.push_back(pod);
        }
        for (const Claim* claim : m_unusedClaims)
            addMove(router, claim->id, nullptr);
        for (const Pod* pod : others)
            addEviction(router, *pod);
        return std::move(m_survey);
    }

private:
    [[nodiscard]] bool isEvacuated(const Node& node) const { return std::ranges::count(m_nodes, &node) > 0; }

    /// The claims whose volumes no other node reaches, with the pods that wait for them.
    void findDisks() {
        NodeIndex nodes(m_evidence.requireAll<Node>());
        for (const Volume* volume : m_evidence.requireAll<Volume>()) {
            const auto homes = volume->isPinned() ? nodes.reaching(*volume) : NodeIndex::Positions();
            if (homes.empty() || !std::ranges::all_of(homes, [&](int home) { return isEvacuated(nodes[home]); }))
                continue;
            if (const auto mark = MoveMark::of(*volume)) {
                if (mark->role == MoveMark::Role::Source)
                    addFinish(*mark, nodes[homes.front()].name());
                continue;
            }
            const auto& [ns, name, uid] = volume->claimRef;
            const Claim* claim = uid.isEmpty() ? nullptr : orThrow(m_evidence.find<Claim>(ns, name));
            const OwnerReference* owner = claim != nullptr ? claim->controller() : nullptr;
            const bool goesWithItsPod =
                owner != nullptr && owner->kind == resources::pods.kind &&
                std::ranges::any_of(m_pods, [&](const Pod* pod) { return isEphemeralClaimOf(*pod, *claim); });
            if (claim == nullptr || claim->uid != uid || goesWithItsPod || isScaffolding(claim->id))
                continue;
            m_stranded.insert(claim->id);
            const auto users = m_evidence.requireAll<Pod>({.ns = ns, .claim = name});
            if (users.empty())
                m_unusedClaims.push_back(claim);
            for (const Pod* user : users)
                if (std::ranges::count(m_pods, user) == 0 && !isScaffolding(user->id))
                    m_pods.push_back(user);
        }
    }

    [[nodiscard]] bool isBeingMoved(const Pod& pod) const {
        return std::ranges::any_of(pod.mounts, [&](const Pod::ClaimMount& mount) {
            return m_beingMoved.contains(resources::claims.id(pod.ns(), mount.claim));
        });
    }

    [[nodiscard]] QStringList claimsLeftBehindBy(const Pod& pod) const {
        QStringList names;
        for (const Pod::ClaimMount& mount : pod.mounts) {
            const Volume* volume = judgeBound(m_evidence, pod.ns(), mount.claim).volume;
            if (m_stranded.contains(resources::claims.id(pod.ns(), mount.claim)) ||
                (volume != nullptr && isLocalAndUnpinned(*volume, m_request.options)))
                names << mount.claim;
        }
        return names;
    }

    static QString groupOf(const Pod& pod) { return GroupKey::of(pod).toString(); }

    void addFinish(const MoveMark& mark, const QString& node) {
        m_beingMoved.insert(mark.claim);
        const ObjectId id = mark.pod.isEmpty() ? mark.claim : resources::pods.id(mark.claim.ns, mark.pod);
        if (std::ranges::any_of(m_survey.tasks, [&](const Task& task) { return task.member.id == id; }))
            return;
        const Pod* pod = m_evidence.find<Pod>(mark.claim.ns, mark.pod).object;
        m_survey.tasks.push_back(
            {.member = {keyOfMember(id), id, "finish", Text::tr("Complete or undo its interrupted move"), node},
             .request = move::requestToFinish(mark),
             .group = pod != nullptr ? groupOf(*pod) : keyOfMember(id)});
    }

    void addMove(move::Router& router, const ObjectId& id, const Pod* pod) {
        PlanRequest request = move::requestFor(id, m_request.options);
        for (const Parameter& parameter : move::moverParameters())
            request.arguments[parameter.key] = m_request.arguments.value(parameter.key);
        const move::Subject subject = move::Subject::of(m_evidence, request);
        const move::Route route = router.place(subject, request);
        if (!route.link.isTrue())
            return m_survey.obstacles.push_back(route.link);
        request.arguments[move::toKey] = {route.to->name()};
        const std::optional<double> bytes = route.bytesInUse(m_evidence);
        const Text downtime =
            !subject.runs()              ? Text::tr("It is not running now")
            : route.allowsASecondMount() ? Text::tr("One restart, plus a short final copy")
            : bytes ? Text::tr("As long as the whole copy takes, about %1").with(roughly(move::coldCopyOf(*bytes)))
                    : Text::tr("As long as the whole copy takes");
        m_survey.tasks.push_back({.member = {keyOfMember(id), id, "move", Text::tr("Move it with its data"),
                                             route.from->name(), route.to->name(), bytes, downtime},
                                  .request = request,
                                  .group = pod != nullptr ? groupOf(*pod) : keyOfMember(id),
                                  .pod = pod});
    }

    [[nodiscard]] PlanRequest requestToEvict(const Pod& pod) const {
        return {&evict::remedy(), pod.ns(), pod.name(), move::requestFor(pod.id, m_request.options).options};
    }

    /// An unbind is proven only for a pod that is stuck, so a running one is evicted from its cordoned node first.
    void addPodWithDisks(move::Router& router, const Pod& pod, const QStringList& claims) {
        const QString key = keyOfMember(pod.id);
        if (!m_mayRebuild(key) || Maker::of(pod) == nullptr ||
            askReplicas(m_evidence, pod, claims, m_request.options).answer != ReplicaAnswer::Safe)
            return addMove(router, pod.id, &pod);
        PlanRequest request = requestToEvict(pod);
        const Placement placement = router.placeWithNewDisks(pod, claims);
        if (placement.node == nullptr)
            return addLackOfRoom(pod, placement);
        if (pod.nodeName.isEmpty()) {
            request = unbind::requestFor(pod.id, request.options.extended());
            request.options.unbindAfter = {};
        }
        m_survey.tasks.push_back(
            {.member = {key, pod.id, "rebuild", Text::tr("Start it empty, to rebuild from the other members"),
                        pod.nodeName, placement.node->name(), 0, Text::tr("Until it has caught up")},
             .request = request,
             .phase = Task::Phase::AfterTheCordon,
             .group = groupOf(pod),
             .pod = &pod});
    }

    void addLackOfRoom(const Pod& pod, const Placement& placement) {
        m_survey.obstacles.push_back(
            Link::fails("has-room",
                        Text::tr("%1 would not be able to start again: %2").with(pod.name(), placement.obstacle))
                .on(pod.id)
                .advising(Text::tr("Add a node that it fits on, or make room.")));
    }

    void addEviction(move::Router& router, const Pod& pod) {
        const Placement placement = router.placeWithNewDisks(pod, {});
        if (placement.node == nullptr)
            return addLackOfRoom(pod, placement);
        m_survey.tasks.push_back(
            {.member = {keyOfMember(pod.id), pod.id, "evict",
                        pod.mounts.empty() ? Text::tr("Evict it") : Text::tr("Evict it. Its disk follows it"),
                        pod.nodeName, placement.node->name(), 0, Text::tr("One restart")},
             .request = requestToEvict(pod),
             .phase = Task::Phase::AfterTheCordon,
             .group = groupOf(pod),
             .pod = &pod,
             .hasData = !pod.mounts.empty()});
    }

    const Evidence& m_evidence;
    const PlanRequest& m_request;
    const std::function<bool(const QString&)>& m_mayRebuild;
    std::vector<const Node*> m_nodes;
    std::vector<const Pod*> m_pods;
    std::vector<const Claim*> m_unusedClaims;
    std::set<ObjectId> m_stranded;
    std::set<ObjectId> m_beingMoved;
    Survey m_survey;
};

} // namespace

Survey Survey::of(const Evidence& evidence, const PlanRequest& request,
                  const std::function<bool(const QString&)>& mayRebuild) {
    return Surveyor(evidence, request, mayRebuild).survey();
}

std::vector<const Node*> nodesOf(const Evidence& evidence, const PlanRequest& request) {
    const std::vector<const Node*> all = evidence.requireAll<Node>();
    const Selector& selector = request.options.selector;
    if (request.name.isEmpty() == selector.requirements.empty())
        throw Error(Text::tr("Name either the nodes to empty, or their label."));
    std::vector<const Node*> nodes;
    const QStringList names = request.name.split(',', Qt::SkipEmptyParts);
    for (const QString& name : names)
        std::ignore = evidence.require<Node>({}, name);
    std::ranges::copy_if(all, std::back_inserter(nodes), [&](const Node* node) {
        return request.name.isEmpty() ? selector.matches(node->labels) : names.contains(node->name());
    });
    if (nodes.empty())
        throw Error(Text::tr("No node has the label %1.").with(selector.toString()));
    return nodes;
}

} // namespace unknot::evacuate
