#include "core/fixes/remedies/move/parts.h"

#include "core/fixes/plans/volume_steps.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/marks.h"

namespace unknot::move {

namespace {

/// Init containers count, and so does one that has ended.
Truth hasStartedAContainer(const Evidence& evidence, const Pod& pod) {
    if (pod.nodeName.isEmpty())
        return Truth::Fails;
    const auto pick = [](const QByteArray& body) {
        const QJsonValue status = parseJson(body, "pod")["status"];
        bool hasStarted = false;
        for (const QString list : {"initContainerStatuses", "containerStatuses", "ephemeralContainerStatuses"})
            for (const QJsonValue each : status[list].toArray())
                hasStarted =
                    hasStarted || !each["state"]["waiting"].isObject() || !each["lastState"].toObject().isEmpty();
        return QJsonObject{{"started", hasStarted}};
    };
    const Answer answer =
        evidence.ask(Inquiry{{"api", "v1", "namespaces", pod.ns(), "pods", pod.name()}, std::nullopt, pick});
    if (answer.facts["started"].toBool())
        return Truth::Holds;
    // A kubelet that has fallen silent may have started it.
    const Node* node = evidence.find<Node>({}, pod.nodeName).object;
    return !answer.gap && node != nullptr && node->readyStatus == u"True" && !pod.startTime.isEmpty() ? Truth::Fails
                                                                                                      : Truth::Unknown;
}

} // namespace

std::vector<DiskState> DiskState::allOf(const Evidence& evidence, Move& move) {
    const auto markOn = [&](const QString& name) {
        const Volume* volume = orThrow(evidence.find<Volume>({}, name));
        const auto mark = volume != nullptr ? MoveMark::of(*volume) : std::nullopt;
        return mark && mark->id == move.id ? mark : std::nullopt;
    };
    std::vector<DiskState> disks;
    for (const QString& name : move.sources) {
        const auto source = markOn(name);
        if (!source)
            continue;
        DiskState disk{*source, std::nullopt, orThrow(evidence.find<Claim>(move.ns, source->claim.name)),
                       orThrow(evidence.find<Claim>(move.ns, source->scratch)), move.firstPod};
        if (disk.scratch != nullptr && !disk.scratch->isUnbound() && !move.copies.contains(disk.scratch->volumeName))
            move.copies << disk.scratch->volumeName;
        for (const QString& copy : move.copies)
            if (const auto mark = markOn(copy); mark && mark->claim == source->claim)
                disk.copy = mark;
        disks.push_back(std::move(disk));
    }
    return disks;
}

std::vector<const Pod*> DiskState::users(const Evidence& evidence) const {
    return usersOf(evidence, source.claim);
}

Truth DiskState::wasUsed(const Evidence& evidence) const {
    if (!isOnTheCopy())
        return copy && copy->wentToASuccessor() ? Truth::Unknown : Truth::Fails;
    const std::vector<const Pod*> pods = users(evidence);
    Truth used = pods.empty() ? Truth::Unknown : Truth::Fails;
    for (const Pod* pod : pods) {
        const Truth started = hasStartedAContainer(evidence, *pod);
        if (started == Truth::Holds)
            return started;
        // One that is younger than the claim may have had a predecessor that ran.
        if (started == Truth::Unknown || (pod->created() > claim->created() && pod->uid != firstPod))
            used = Truth::Unknown;
    }
    return used;
}

Way wayOf(const Evidence& evidence, const std::vector<DiskState>& disks) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(disks, test); };
    if (any([](const DiskState& disk) { return disk.source.takesClaimBack; }))
        return any([&](const DiskState& disk) {
            return disk.isOnTheCopy() && (disk.claim->terminating ? disk.wasUsed(evidence) == Truth::Holds
                                                                  : disk.wasUsed(evidence) != Truth::Fails);
        })
                   ? Way::Forward
                   : Way::Back;
    return any([](const DiskState& disk) {
        const auto retained = RetainedVolume::of(*disk.source.volume);
        return (retained && retained->wasMoved && retained->claimUid == disk.source.claimUid) ||
               (disk.copy && (disk.copy->isCommitted || disk.copy->wentToASuccessor()));
    })
               ? Way::Forward
               : Way::Back;
}

std::optional<Text> obstacleToArriving(const Evidence& evidence, const Move& move,
                                       const std::vector<DiskState>& disks) {
    std::map<QString, const Volume*> copies;
    for (const DiskState& disk : disks) {
        const Volume& copy = *(copies[disk.source.claim.name] = disk.copy->volume);
        const ObjectId& claim = disk.source.claim;
        if (const Volume* rival = rivalOf(evidence, claim, copy.name()))
            return rivalryOf(*rival).statement;
        const auto maker = makerOfClaim(evidence, claim.ns, claim.name);
        if (const auto needs = maker ? claimFromTemplate(*maker->set, maker->pod, claim.name) : std::nullopt) {
            ClaimNeeds asked = *needs;
            asked.selector.reset(); // A reservation wins over it.
            const QString className = VolumeSources(evidence).sourceOf(claim.ns, asked).className;
            Volume reserved = copy;
            Volume::Shape shape = copy.shape.valueOr({});
            shape.className = disk.source.declaredClass.value_or(shape.className);
            reserved.shape = shape;
            if (const auto misfit = misfitOf(reserved, asked, className))
                return Text::tr("The claim that its StatefulSet creates would not bind to volume %1: %2")
                    .with(copy.name(), *misfit);
        }
    }
    const std::vector<const Pod*> users = disks.front().users(evidence);
    if (users.empty())
        return std::nullopt;
    const Pod& pod = *users.front();
    Doubts doubts;
    IncomingPod incoming = pod.nodeName.isEmpty()
                               ? IncomingPod{pod.id, pod.needs()}
                               : IncomingPod::replacing(pod, findStatefulSetOf(evidence, pod), doubts);
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (const auto copy = copies.find(mount.claim); copy != copies.end())
            incoming.bound.push_back({mount.claim, copy->second});
        else
            incoming.addClaim(evidence, mount.claim, doubts);
    Supposition afterwards{.gone = {&pod}};
    std::ranges::copy(move.moverPods(evidence), std::back_inserter(afterwards.gone));
    const Placement placement = Scheduler(evidence, PodReading::ByNode, doubts, afterwards).find(incoming);
    if (placement.node == nullptr)
        return Text::tr("%1 would not be able to start on the copy of its disk: %2")
            .with(pod.name(), placement.obstacle);
    if (placement.node->isDown())
        return Text::tr("node %1 is down").with(placement.node->name());
    return std::nullopt;
}

} // namespace unknot::move
