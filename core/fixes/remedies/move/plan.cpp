#include "core/fixes/remedies/move/parts.h"

#include "core/fixes/plans/move_guard.h"
#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/replacement.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/fixes/remedies/common/turn.h"
#include "core/model/annotations.h"
#include "core/model/object_codec.h"
#include "core/rules/claims/group.h"

#include <QCryptographicHash>

namespace unknot::move {

namespace {

/// The same for every try with these claims, and never again once they have been moved.
QString idOf(const Route& route) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Route::Disk& disk : route.disks)
        hash.addData(disk.claim->uid.toUtf8());
    return QString::fromLatin1(hash.result().toHex().left(10));
}

/// If a template or a chart declares the claim, its successor is as declared, and the volume is made to fit that.
MoveMark markFor(const Evidence& evidence, const Subject& subject, const Route::Disk& disk, const Move& move,
                 size_t index) {
    const Claim& claim = *disk.claim;
    const ClaimNeeds own = claim.needs.valueOr({});
    MoveMark mark{.volume = disk.volume,
                  .id = move.id,
                  .claim = claim.id,
                  .claimUid = claim.uid,
                  .scratch = move.scratchFor(index),
                  .policy = disk.volume->reclaimPolicy,
                  .pod = subject.pod != nullptr ? subject.pod->name() : QString(),
                  .formerRetainMark = disk.volume->annotations.value(annotation::retained)};
    if (deployToolOf(claim))
        mark.declaredClass = own.className;
    if (const StatefulSet* set = setBehind(evidence, claim))
        for (const ClaimNeeds& made : set->blueprint.valueOr({}).claims)
            if (ordinalOf(claim.name(), made.name + '-' + set->name()))
                mark.declaredClass = VolumeSources(evidence).sourceOf(claim.ns(), made).className;
    Labels labels = claim.labels;
    labels.remove(commitLabel);
    mark.successor = {{"labels", convert::writeLabels(labels)},
                      {"annotations", convert::writeLabels(claim.toolAnnotations.valueOr({}))},
                      {"accessModes", QJsonArray::fromStringList(own.accessModes)},
                      {"bytes", mark.declaredClass ? own.bytes : disk.copy.bytes}};
    return mark;
}

void planDisk(const Evidence& evidence, const Route::Disk& disk, const MoveMark& mark, Work& work, Plan& plan) {
    const Claim& claim = *disk.claim;
    Step keep = keepStep(*disk.volume);
    keep.annotate(*disk.volume, annotation::move, mark.toString());
    keep.purpose = Text::tr("Keep the data of claim %1 (%2), even if that claim is deleted")
                       .with(claim.name(), disk.volume->capacity);
    work.marks.push_back(keep);

    Step label =
        Step::on(Verb::Patch, resources::claims, claim,
                 Text::tr("Label the claim, so that all old claims of this move can later be deleted in one request"));
    label.set({"metadata", "labels", commitLabel}, claim.labels.value(commitLabel), work.move.id);
    work.labels.push_back(label);

    Step commit = Step::on(
        Verb::Delete, resources::claims, claim,
        Text::tr("Delete the old claim, once the copy is verified and reserved for a new claim of the same name"));
    commit.collection = commitLabel + '=' + work.move.id;
    work.commit.push_back(commit);

    Volume copy;
    copy.capacity = quantityOf(disk.copy.bytes);
    copy.shape = Volume::Shape{mark.declaredClass.value_or(disk.copy.className), disk.copy.accessModes, false,
                               disk.copy.attributesClass};
    plan.steps.push_back(creationOfSuccessor(evidence, mark, copy));
    plan.movedClaims.push_back(claim.id);
    plan.restOn(claim);
    plan.restOn(*disk.volume);
}

void listSteps(const Work& work, Plan& plan) {
    const std::vector<Step> creations = std::exchange(plan.steps, {});
    const auto add = [&](const std::vector<Step>& steps) { std::ranges::copy(steps, std::back_inserter(plan.steps)); };
    const auto& jobs = work.scaffolding.jobs;
    add(work.marks);
    add(work.scaffolding.scratchClaims);
    add({jobs.at(Move::Mover::Target), work.scaffolding.secret,
         jobs.at(work.isCold ? Move::Mover::Hold : Move::Mover::Source)});
    add(work.labels);
    if (work.eviction)
        add({*work.eviction});
    if (work.isCold)
        add({jobs.at(Move::Mover::Source)});
    add(work.commit);
    add(creations);
}

void planStop(const Evidence& evidence, const Subject& subject, const Route& route, Work& work, Plan& plan) {
    const Pod& pod = *subject.pod;
    work.eviction =
        Step::on(Verb::Evict, resources::pods, pod,
                 Text::tr("Evict the pod, once its workload can do without it and its disruption budget allows it"));
    std::vector<const Claim*> claims;
    std::ranges::transform(route.disks, std::back_inserter(claims), &Route::Disk::claim);
    Restart restart = judgeReplacements(evidence, {&pod}, claims, Text::tr("The pod would stay down after the move."));
    std::ranges::move(restart.links, std::back_inserter(plan.proof));
    std::ranges::move(restart.warnings, std::back_inserter(plan.warnings));
    if (const auto awaited = awaitedBeforeStopping(evidence, pod, plan.request.options)) {
        work.waitsForItsTurn = false;
        plan.warnings.push_back(
            {groupAtRisk,
             Text::tr("Stopping %1 now may take its application down. It would be safer to wait for %2.")
                 .with(pod.name(), *awaited),
             true, pod.id});
    }
    Doubts doubts;
    IncomingPod onTheOldDisk = IncomingPod::replacing(pod, findStatefulSetOf(evidence, pod), doubts);
    onTheOldDisk.addClaims(evidence, onTheOldDisk.claims, doubts);
    if (const Placement back = Scheduler(evidence, PodReading::ByNode, doubts, {.gone = {&pod}}).find(onTheOldDisk);
        back.node == nullptr)
        plan.warnings.push_back(
            {"strands-pod",
             Text::tr("If the move stops halfway, the data is safe, but %1 cannot start again on its old disk: %2.")
                 .with(pod.name(), back.obstacle),
             true, pod.id});
}

} // namespace

void allowSettling(const Move& move, const std::vector<ObjectId>& claims, Plan& plan) {
    std::vector<Right> rights{
        Right::to("patch", resources::volumes, {}), Right::to("create", resources::claims, move.ns),
        Right::to("delete", resources::pods, move.ns), Right::to("patch", resources::pods, move.ns)};
    for (const QString verb : {"patch", "delete"}) {
        for (const Move::Mover mover : Move::movers)
            rights.push_back(Right::to(verb, resources::jobs, move.ns, move.jobOf(mover).name));
        for (size_t index = 0; index < claims.size(); ++index)
            for (const QString& name : {claims[index].name, move.scratchFor(index)})
                rights.push_back(Right::to(verb, resources::claims, move.ns, name));
    }
    plan.optionalWrites = rights;
    plan.furtherRights = rights;
    plan.canBeDoneByHand = false;
}

PlanResult planMove(const Evidence& evidence, const PlanRequest& request) {
    if (const QString id = request.argument(finishKey); !id.isEmpty())
        return planFinish(evidence, request, id);
    const Subject subject = Subject::of(evidence, request);
    for (const auto& [claim, volume] : subject.disks)
        if (MoveMark::of(*volume))
            return refusalDuringMove(claim->id);
    std::vector<const Object*> leaving;
    if (subject.pod != nullptr)
        leaving.push_back(subject.pod);
    const Route route = Router(evidence, request.options, leaving).place(subject, request);
    Plan plan{.request = request, .proof = {route.link}};
    if (!route.link.isTrue())
        return Refusal::at(route.link, plan.proof);
    std::ranges::move(proveMovable(evidence, subject, route, request.options), std::back_inserter(plan.proof));
    // What was chosen is part of what is confirmed, so the proof before the first step does not choose again.
    plan.request.arguments[toKey] = {route.to->name()};
    plan.request.arguments[imageKey] = {imageOf(request)};

    const QString limit = request.argument(maxDowntimeKey);
    Work work{.move = {request.ns, idOf(route)},
              .from = route.from->name(),
              .to = route.to->name(),
              .isCold = subject.runs() && (!request.argument(coldKey).isEmpty() || !route.allowsASecondMount()),
              .maxDowntime = limit.isEmpty() ? std::chrono::minutes(1) : parseDuration(limit)};
    if (subject.runs())
        planStop(evidence, subject, route, work, plan);
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    for (size_t index = 0; index < route.disks.size(); ++index) {
        work.move.sources << route.disks[index].volume->name();
        planDisk(evidence, route.disks[index], markFor(evidence, subject, route.disks[index], work.move, index), work,
                 plan);
    }
    work.scaffolding = Scaffolding::of(evidence, plan.request, subject, route, work.move, work.isCold);
    if (subject.pod != nullptr) {
        work.pod = std::make_shared<Pod>(*subject.pod);
        plan.restOn(*subject.pod);
        followRestart(evidence, *subject.pod, plan);
    }
    listSteps(work, plan);
    allowSettling(work.move, plan.movedClaims, plan);
    plan.furtherRights.push_back({"get", {}, "pods/log", request.ns});
    plan.leases << "move " + work.move.id;
    if (subject.pod != nullptr)
        plan.leases << leaseFor(GroupKey::of(*subject.pod));
    describe(evidence, subject, route, work, plan);
    plan.runner = [work](Run& run, const Plan& fresh) { return runMove(run, fresh, work); };
    return plan;
}

} // namespace unknot::move
