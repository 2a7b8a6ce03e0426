#include "core/fixes/remedies/move/route.h"

#include "core/model/annotations.h"
#include "core/rules/claims/fullness.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/filters.h"

#include <QJsonDocument>

namespace unknot::move {

namespace {

constexpr Rule routed = "move-route";
const QString zoneKey = "topology.kubernetes.io/zone";

bool changesTheDisk(const PlanRequest& request) {
    return !request.argument(classKey).isEmpty() || !request.argument(sizeKey).isEmpty();
}

qsizetype labelsApart(const Node* one, const Node& other) {
    const QStringList keys = one != nullptr ? one->labels.keys() : QStringList();
    return std::ranges::count_if(keys,
                                 [&](const QString& key) { return one->labels.value(key) != other.labels.value(key); });
}

Supposition withoutThose(const std::vector<const Object*>& leaving) {
    Supposition supposed;
    for (const Object* object : leaving)
        (object->as<Pod>() != nullptr ? supposed.gone : supposed.cordoned).push_back(object);
    return supposed;
}

/// A claim that grew asks for its size, and a volume that is only a folder states that of its whole disk.
ClaimNeeds copyOf(const Claim& claim, const Volume& volume, const PlanRequest& request, bool isChanged) {
    ClaimNeeds needs = claimLike(claim);
    needs.name = scaffoldPrefix + claim.name(); // No volume is reserved for it.
    needs.className = volume.shape.valueOr({needs.className}).className;
    needs.takesDefaultClass = false;
    const QJsonDocument madeAs = QJsonDocument::fromJson(volume.annotations.value(annotation::madeAs).toUtf8());
    needs.className = madeAs["class"].toString(needs.className);
    needs.bytes = std::max(needs.bytes, madeAs["bytes"].toDouble());
    if (const QString name = request.argument(classKey); isChanged && !name.isEmpty() && name != needs.className) {
        needs.className = name;
        needs.selector.reset();
    }
    if (const QString size = request.argument(sizeKey); isChanged && !size.isEmpty())
        needs.bytes = parseSize(size);
    return needs;
}

} // namespace

std::optional<double> Route::bytesInUse(const Evidence& evidence) const {
    double bytes = 0;
    for (const Disk& disk : disks) {
        const Fullness fullness = Fullness::of(evidence, *disk.claim);
        if (!fullness.usage || fullness.sharesItsDisk())
            return std::nullopt;
        bytes += fullness.usage->usedBytes;
    }
    return bytes;
}

bool Route::allowsASecondMount() const {
    static const QStringList mountingOnce{"local.csi.openebs.io", "zfs.csi.openebs.io"};
    return std::ranges::none_of(disks, [](const Disk& disk) {
        return disk.copy.accessModes.contains("ReadWriteOncePod") || mountingOnce.contains(disk.volume->csiDriver);
    });
}

Router::Router(const Evidence& evidence, const RuleOptions& options, const std::vector<const Object*>& leaving)
    : m_evidence(evidence), m_options(options.extended()), m_leaving(leaving), m_nodes(evidence.requireAll<Node>()),
      m_scheduler(evidence, PodReading::ByNode, m_doubts, withoutThose(leaving)) {}

std::vector<Route::Disk> Router::disksFor(const Subject& subject, const PlanRequest& request, const Node& to) const {
    std::vector<Route::Disk> disks;
    for (const auto& [claim, volume] : subject.disks) {
        const bool isChanged = changesTheDisk(request) && (subject.named == nullptr || subject.named == claim) &&
                               !volume->attachesToManyNodes();
        const bool staysBehind = isLocalAndUnpinned(*volume, m_options)
                                     ? !subject.runs() || subject.pod->nodeName != to.name()
                                     : !volume->isReachedBy(to);
        if (isChanged || staysBehind || (claim == subject.named && changesTheDisk(request)))
            disks.push_back({claim, volume, copyOf(*claim, *volume, request, isChanged || claim == subject.named)});
    }
    return disks;
}

const Node* Router::sourceOf(const Subject& subject, const std::vector<Route::Disk>& disks) const {
    const Node* found = nullptr;
    for (const Node* node : m_nodes) {
        const auto isThere = [&](const Route::Disk& disk) {
            return disk.volume->isReachedBy(*node) && !isLocalAndUnpinned(*disk.volume, m_options);
        };
        if (subject.runs() ? node->name() == subject.pod->nodeName : std::ranges::all_of(disks, isThere))
            if (found == nullptr || found->readyStatus != u"True")
                found = node;
    }
    return found;
}

void Router::weighNodes() {
    if (m_load)
        return;
    m_load.emplace();
    NodeIndex nodes(m_nodes);
    for (const Volume* volume : m_evidence.requireAll<Volume>())
        if (volume->isPinned() && !volume->claimRef.uid.isEmpty())
            if (const auto homes = nodes.reaching(*volume); homes.size() == 1)
                (*m_load)[nodes[homes.front()].name()] += volume->bytes();
}

/// The best first: where least is copied, away from its siblings, like its old node, and with the least on its disks.
std::vector<const Node*> Router::candidatesFor(const Subject& subject, const PlanRequest& request) {
    if (const QString named = request.argument(toKey); !named.isEmpty())
        return {&m_evidence.require<Node>({}, named)};
    std::vector<const Node*> siblings;
    if (const OwnerReference* controller = subject.pod != nullptr ? subject.pod->controller() : nullptr) {
        for (const Pod* pod : m_evidence.requireAll<Pod>({.ns = subject.ns, .owner = controller->uid}))
            if (const auto node = std::ranges::find(m_nodes, pod->nodeName, &Node::name);
                node != m_nodes.end() && std::ranges::count(m_leaving, pod) == 0)
                siblings.push_back(*node);
        for (auto [each, end] = m_placed.equal_range(controller->uid); each != end; ++each)
            siblings.push_back(each->second);
    }
    weighNodes();
    const PodNeeds needs = incomingFor(subject, {}).needs;
    using Rank = std::tuple<bool, size_t, qsizetype, qsizetype, qsizetype, double>;
    const Node* home = nullptr;
    std::multimap<Rank, const Node*> ranked;
    for (const Node* node : m_nodes) {
        const std::vector<Route::Disk> disks = disksFor(subject, request, *node);
        const size_t copied = disks.size();
        const bool leaves =
            node->annotations.contains(annotation::evacuation) || std::ranges::count(m_leaving, node) > 0;
        if (copied == 0 || leaves)
            continue;
        home = home != nullptr ? home : sourceOf(subject, disks);
        const QString zone = node->labels.value(zoneKey);
        const auto isInZone = [&](const Node* other) {
            return !zone.isEmpty() && other->labels.value(zoneKey) == zone;
        };
        const bool stays = subject.runs() && subject.pod->nodeName == node->name();
        ranked.emplace(Rank{!filters::nodeOnlyReasons(*node, needs).empty(), stays ? 0 : copied,
                            std::ranges::count(siblings, node), std::ranges::count_if(siblings, isInZone),
                            labelsApart(home, *node), m_load->value(node->name())},
                       node);
    }
    constexpr size_t mostTried = 100;
    std::vector<const Node*> nodes;
    for (const auto& [rank, node] : ranked)
        if (nodes.size() < mostTried)
            nodes.push_back(node);
    return nodes;
}

IncomingPod Router::incomingFor(const Subject& subject, const Route& route) {
    IncomingPod incoming{resources::pods.id(subject.ns, subject.id().name)};
    if (subject.runs())
        incoming = IncomingPod::replacing(*subject.pod, findStatefulSetOf(m_evidence, *subject.pod), m_doubts);
    else if (subject.pod != nullptr)
        incoming = {subject.pod->id, subject.pod->needs()};
    else if (const auto* podTemplate = subject.workload != nullptr ? podTemplateOf(*subject.workload) : nullptr)
        incoming.needs = podTemplate->valueOr({}).needs; // Its pod may come back one day.
    for (const Route::Disk& disk : route.disks)
        incoming.unbound.push_back({disk.copy});
    for (const auto& [claim, volume] : subject.disks)
        if (std::ranges::count(route.disks, claim, &Route::Disk::claim) == 0)
            incoming.bound.push_back({claim->name(), volume});
    incoming.formerNode = route.to != nullptr ? route.to->name() : QString();
    return incoming;
}

Link Router::judge(const Subject& subject, Route& route) {
    const QString& to = route.to->name();
    if (route.disks.empty())
        return Link::fails(routed, Text::tr("Node %1 can already use every disk of %2").with(to, subject.id().name))
            .advising(Text::tr("Nothing needs to be copied."));
    route.from = sourceOf(subject, route.disks);
    if (route.from == nullptr)
        return Link::fails(
                   routed,
                   Text::tr("No single node is known to have all the data that would have to be copied to node %1")
                       .with(to))
            .advising(Text::tr("If the pod's disks are on several nodes, move the pod to one of those nodes."));
    for (const Node* node : {route.from, route.to})
        if (node->readyStatus != u"True")
            return Link::fails(
                       routed,
                       Text::tr("Node %1 is down, so nothing can be copied from it or to it").with(node->name()))
                .on(node->id, "status.conditions[Ready]", node->readyStatus);
    IncomingPod incoming = incomingFor(subject, route);
    if (m_scheduler.find(incoming).node != route.to) {
        incoming.needs.nodeSelector[hostnameLabel] = route.to->labels.value(hostnameLabel);
        return Link::fails(routed, Text::tr("%1 does not fit on node %2: %3")
                                       .with(subject.id().name, to, m_scheduler.find(incoming).obstacle))
            .on(route.to->id)
            .advising(Text::tr("Add a node that it fits on, or make room."));
    }
    for (const auto& [resource, gap] : m_doubts.entries())
        if (gap.reason == Gap::Reason::Failed)
            return Link::notRead(routed, *resource, gap);
    m_scheduler.place(incoming);
    return Link::holds(routed,
                       Text::tr("Node %1 has the data and is Ready, and %2 fits on node %3, going by what was read")
                           .with(route.from->name(), subject.id().name, to))
        .on(route.to->id);
}

Placement Router::placeWithNewDisks(const Pod& pod, const QStringList& claims) {
    IncomingPod incoming = IncomingPod::replacing(pod, findStatefulSetOf(m_evidence, pod), m_doubts);
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (claims.contains(mount.claim))
            incoming.unbound.push_back({claimLike(m_evidence.require<Claim>(pod.ns(), mount.claim))});
        else
            incoming.addClaim(m_evidence, mount.claim, m_doubts);
    return m_scheduler.place(incoming);
}

Route Router::place(const Subject& subject, const PlanRequest& request) {
    const auto isLocal = [&](const auto& disk) { return isOfOneNode(*disk.second, m_options); };
    const bool isAsked = changesTheDisk(request) || !request.argument(toKey).isEmpty() ||
                         std::ranges::any_of(m_leaving, [](const Object* each) { return each->as<Node>() != nullptr; });
    if (subject.disks.empty() ||
        (!isAsked && std::ranges::none_of(subject.disks, isLocal) && (subject.runs() || subject.pod == nullptr)))
        return {.link = Link::fails(routed, Text::tr("%1 has no disk that ties it to one node").with(subject.id().name))
                            .advising(Text::tr(
                                "To copy a network disk anyway, name a target node, a StorageClass or a size."))};
    std::optional<Link> nearestMiss;
    for (const Node* node : candidatesFor(subject, request)) {
        Route route{.to = node, .disks = disksFor(subject, request, *node)};
        route.link = judge(subject, route);
        if (!route.link.isTrue()) {
            nearestMiss = nearestMiss.value_or(route.link);
            continue;
        }
        for (const Route::Disk& disk : route.disks)
            if (m_load)
                (*m_load)[node->name()] += disk.copy.bytes;
        if (subject.pod != nullptr && subject.pod->controller() != nullptr)
            m_placed.emplace(subject.pod->controller()->uid, node);
        return route;
    }
    return {.link = nearestMiss.value_or(
                Link::fails(routed, Text::tr("There is no other node that could take %1").with(subject.id().name))
                    .advising(Text::tr("Add a node that it fits on, or make room.")))};
}

} // namespace unknot::move
