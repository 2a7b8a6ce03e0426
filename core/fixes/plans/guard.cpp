#include "core/fixes/plans/guard.h"

#include "core/fixes/plans/effects.h"
#include "core/fixes/plans/move_guard.h"
#include "core/fixes/plans/retain_first.h"
#include "core/fixes/plans/retain_pin.h"
#include "core/model/overlay.h"

namespace unknot {

namespace {

constexpr Rule keepsData = "keeps-data";

/// Only these can be judged without reading every kind.
bool isPodOrClaim(const Kind& kind) {
    return kind == resources::pods.kind || kind == resources::claims.kind;
}

Link lossOf(const VolumeFate& each) {
    const Text what = each.fate == VolumeFate::Fate::Destroyed ? Text::tr("It would erase volume %1 (%2): %3")
                                                               : Text::tr("Volume %1 (%2) would be lost: %3");
    return Link::fails(keepsData, Text(what).with(each.volume->name(), each.volume->capacity, each.reason))
        .on(each.volume->id, "spec.persistentVolumeReclaimPolicy", each.volume->reclaimPolicy)
        .advising(each.fate == VolumeFate::Fate::Destroyed
                      ? Text::tr("Set that volume to Retain first, and plan again.")
                      : Text());
}

/// Takes steps in their order, each on the cluster as the earlier ones leave it.
class Rehearsal {
public:
    Rehearsal(const Evidence& evidence, const Plan& plan) : m_world(evidence), m_plan(plan) {}

    void take(const Step& step) {
        if (isOfAProtection(step.object)) // Whoever lifts one sees to its object first.
            return;
        if (isOfThePin(step.object) && step.verb == Verb::Create)
            return;
        if (removesASavedManifest(m_world, step))
            return;
        if (isOfAMover(step)) {
            if (const auto objection = objectionToMoverStep(m_world, step))
                object(step, *objection);
            return;
        }
        if (!m_deletions.empty() &&
            m_deletions.front()->object.ns != step.object.ns) // One reading covers one namespace.
            finish();
        if (step.removes()) // Deletions in a row are judged together, on one reading.
            return m_deletions.push_back(&step);
        finish();
        if (step.verb == Verb::Create && !isHarmlessToCreate(step))
            object(step, Text::tr("Unknot cannot predict the effect of creating a %1").with(step.object.kind.name));
        else if (step.verb == Verb::Patch && !onlyAnnotates(step))
            patch(step);
    }

    void takeAll() {
        m_writes = m_plan.writes();
        for (const Step& step : m_writes)
            take(step);
        finish();
    }

    void finish() {
        if (m_deletions.empty())
            return;
        const auto wide =
            std::ranges::find_if(m_deletions, [](const Step* step) { return !isPodOrClaim(step->object.kind); });
        QStringList uids;
        for (const Step* step : m_deletions)
            uids << step->uid;
        const Snapshot* around = wide == m_deletions.end() ? nullptr : &surroundingsOf((*wide)->object, uids);
        const Evidence& evidence = around != nullptr ? static_cast<const Evidence&>(*around) : m_world;
        Disruption disruption;
        for (const Step* step : std::exchange(m_deletions, {}))
            if (const Object* target = targetOf(evidence, *step))
                (step->body["propagationPolicy"] == "Orphan" ? disruption.orphaning : disruption.deleted)
                    .push_back(target);
        judge(around, disruption);
    }

    std::vector<Link> objections;
    std::vector<Warning> warnings;
    Doubts blocking; // What the safety of a volume rests on.
    Doubts passing;
    Removals removals;
    bool removesAnything = false;

private:
    const Snapshot& surroundingsOf(const ObjectId& id, const QStringList& uids = {}) {
        return m_world.surroundings(id.kind.qualified(), id.ns, id.name, uids);
    }

    [[nodiscard]] bool isMoved(const ObjectId& claim) const {
        return std::ranges::count(m_plan.movedClaims, claim) > 0;
    }

    [[nodiscard]] bool hasAMovedClaim(const Pod& pod) const {
        return std::ranges::any_of(m_plan.movedClaims, [&](const ObjectId& claim) {
            return claim.ns == pod.ns() && pod.mountsClaim(claim.name);
        });
    }

    void object(const Step& step, const Text& reason) {
        objections.push_back(Link::fails(keepsData, Text::tr("The step \"%1 %2\" is refused. %3")
                                                        .with(nameOf(step.verb), step.object.label(), reason))
                                 .on(step.object));
    }

    const Object* targetOf(const Evidence& evidence, const Step& step) {
        const auto [target, gap] = evidence.findObject(step.resource, step.object.ns, step.object.name);
        blocking.note(step.resource, gap);
        return target;
    }

    void patch(const Step& step) {
        const Object* target = targetOf(m_world, step);
        if (target == nullptr)
            return;
        const PatchOutcome outcome = effectOfPatch(m_world, step, *target);
        blocking.noteAll(outcome.doubts);
        if (outcome.objection)
            return object(step, *outcome.objection);
        const ObjectPtr after = patched(*target, step.body);
        if (outcome.disruption.deleted == Objects{target} && !isPodOrClaim(target->id.kind)) {
            const Snapshot& around = surroundingsOf(target->id);
            if (const Object* same = targetOf(around, step))
                judge(&around, {.deleted = {same}});
        } else if (!outcome.disruption.deleted.empty()) {
            judge(nullptr, outcome.disruption);
        }
        m_kept.push_back(after);
        m_world.put(after);
    }

    void judge(const Snapshot* around, const Disruption& disruption) {
        removesAnything = true;
        const auto graph = around != nullptr ? std::optional(OwnershipGraph(*around)) : std::nullopt;
        ForecastInput scene = graph ? ForecastInput{*around, &*graph} : ForecastInput{m_world};
        for (const Step& step : m_plan.steps)
            if (step.verb != Verb::Patch)
                (step.removes() ? scene.alsoRemoved : scene.alsoCreated).insert(step.object);
        const Forecast forecast = foresee(scene, disruption);
        for (const VolumeFate& each : forecast.volumes) {
            if (each.isEphemeral)
                continue;
            if (each.fate != VolumeFate::Fate::Released)
                objections.push_back(lossOf(each));
            else if (!each.volume->claimRef.name.startsWith(scaffoldPrefix))
                removals.releasedVolumes << each.volume->name();
        }
        for (const Claim* claim : forecast.startEmpty)
            if (std::ranges::count(m_plan.emptiedClaims, claim->id) == 0 && !isMoved(claim->id))
                warnings.push_back(
                    {"starts-empty",
                     Text::tr(
                         "Claim %1 comes back empty: a new claim with the same name is created, without the old data.")
                         .with(claim->name()),
                     true, claim->id});
        for (const auto& [pod, reason] : forecast.stranded)
            if (!hasAMovedClaim(*pod))
                warnings.push_back({"strands-pod",
                                    Text::tr("%1 would not be able to start again: %2.").with(pod->name(), reason),
                                    true, pod->id});

        blocking.noteAll(forecast.dataDoubts);
        if (around != nullptr)
            doubtDisksBelow(*graph, disruption);
        passing.noteAll(forecast.podDoubts);
        // Few pods and claims own anything, and many users may not list all that could be owned.
        for (const auto& [resource, gap] : forecast.dependentDoubts.entries())
            (gap.reason == Gap::Reason::Failed ? blocking : passing).note(*resource, gap);
        for (const Object* gone : forecast.gone.inOrder)
            if (const Pod* pod = gone->as<Pod>())
                removals.pods.push_back(std::make_shared<Pod>(*pod));
        for (const Object* gone : forecast.gone.inOrder)
            m_world.remove(gone->id);
    }

    void doubtDisksBelow(const OwnershipGraph& graph, const Disruption& disruption) {
        for (const Objects* targets : {&disruption.orphaning, &disruption.deleted}) {
            if (targets->empty())
                continue;
            const Query query{targets->front()->ns()};
            blocking.note(resources::pods, graph.snapshot().list<Pod>(query).gap);
            for (const Claim* claim : blocking.items(graph.snapshot().list<Claim>(query)))
                if (graph.hasUnknownAncestor(*claim))
                    passing.note(
                        resources::claims,
                        Gap::leftOpen(
                            Text::tr("a direct or indirect owner of %1 was not read").with(claim->id.label())));
        }
    }

    Overlay m_world;
    const Plan& m_plan;
    std::vector<Step> m_writes; // The doubts point into them.
    std::vector<const Step*> m_deletions;
    std::vector<ObjectPtr> m_kept; // A later patch replaces them in the overlay.
};

/// A file is never applied, so what it lacks is only said.
std::optional<Link> firstObjection(const Rehearsal& rehearsal) {
    if (!rehearsal.objections.empty())
        return rehearsal.objections.front();
    for (const auto& [resource, gap] : rehearsal.blocking.entries())
        if (gap.reason != Gap::Reason::NotCollected)
            return Link::notRead(keepsData, *resource, gap);
    return std::nullopt;
}

std::optional<Refusal> refusalBy(const Rehearsal& rehearsal, const Plan& plan) {
    const auto objection = firstObjection(rehearsal);
    if (!objection)
        return std::nullopt;
    Refusal refusal = Refusal::at(*objection, plan.proof);
    refusal.proof.push_back(*objection);
    return refusal;
}

/// All that is guarded against needs a claim, and this spares reading every kind.
bool isFarFromClaims(const Evidence& evidence, const Step& step) {
    if ((!step.removes() && !onlySetsFinalizers(step)) || step.object.ns.isEmpty() || isPodOrClaim(step.object.kind))
        return false;
    const auto [claims, gap] = evidence.list<Claim>({step.object.ns});
    return claims.empty() && !gap;
}

} // namespace

PlanResult guardPlan(const Evidence& evidence, Plan plan) {
    // A loss that can be foreseen is refused. The safeguards are for those that cannot.
    std::optional<Rehearsal> rehearsal(std::in_place, evidence, plan);
    rehearsal->takeAll();
    if (const auto refusal = refusalBy(*rehearsal, plan))
        return *refusal;
    if (const auto refusal = retainFirst(evidence, rehearsal->removals, plan))
        return *refusal;
    for (const Safeguards::Disk& disk : plan.safeguards.disks)
        if (const Volume* volume = evidence.find<Volume>({}, disk.volume).object;
            plan.movedClaims.empty() && plan.safeguards.ownClaims.contains(disk.claim) && volume != nullptr &&
            MoveMark::of(*volume))
            return refusalDuringMove(disk.claim);
    if (!plan.safeguardSteps().empty()) {
        rehearsal.emplace(evidence, plan).takeAll();
        if (const auto refusal = refusalBy(*rehearsal, plan))
            return *refusal;
    }
    for (const Warning& warning : rehearsal->warnings)
        if (!plan.warnsOf(warning))
            plan.warnings.push_back(warning);
    rehearsal->blocking.noteAll(rehearsal->passing);
    if (rehearsal->removesAnything)
        plan.proof.push_back(rehearsal->blocking.qualify(
            keepsData, Text::tr("No step erases a volume, other than a pod's ephemeral volumes"),
            Text::tr("Going by what was read, no step erases a volume, and no step leaves a pod unable to start unless "
                     "a warning says so")));
    return plan;
}

std::optional<Text> objectionToStep(const Evidence& evidence, const Step& step, const Plan& plan) {
    if (const Safeguards::Disk* disk = diskPutBackBy(step, plan))
        return objectionToPuttingBack(evidence, *disk, plan);
    if (!isOfAMover(step) && isFarFromClaims(evidence, step))
        return std::nullopt;
    Rehearsal rehearsal(evidence, plan);
    rehearsal.take(step);
    rehearsal.finish();
    if (const auto objection = firstObjection(rehearsal))
        return Text::tr("%1. %2").with(objection->statement, objection->advice);
    for (const Warning& warning : rehearsal.warnings)
        if (!plan.warnsOf(warning))
            return warning.text;
    if (std::ranges::count(plan.safeguardSteps(), step.key(), &Step::key) > 0 || isScaffolding(step.object))
        return std::nullopt;
    return lackOfRetain(evidence, step, rehearsal.removals, plan);
}

} // namespace unknot
