#include "core/fixes/remedies/move/parts.h"

#include "core/fixes/plans/effects.h"
#include "core/model/overlay.h"

namespace unknot::move {

namespace {

/// Takes the stages on a model of the cluster, in which every wait is over at once.
class StepLister {
public:
    StepLister(const Evidence& evidence, Move move) : m_world(evidence), m_move(std::move(move)) {}

    void take(const std::vector<Stage>& stages) {
        // The movers also end by themselves, so ending them is no step to confirm.
        for (const Stage& stage : stages)
            if (const auto* makeStep = std::get_if<DiskStep>(&stage))
                for (const DiskState& disk : DiskState::allOf(m_world, m_move))
                    add((*makeStep)(m_world, disk));
    }

    std::vector<Step> steps;

private:
    void add(const std::optional<Step>& step) {
        if (!step)
            return;
        steps.push_back(*step);
        if (step->removes())
            m_world.remove(step->object);
        else if (step->verb == Verb::Patch)
            m_world.put(m_kept.emplace_back(
                patched(m_world.requireObject(step->resource, step->object.ns, step->object.name), step->body)));
    }

    Overlay m_world;
    Move m_move;
    std::vector<ObjectPtr> m_kept; // A later patch replaces them in the overlay.
};

void describeFinish(const std::vector<DiskState>& disks, Way way, Plan& plan) {
    QStringList names;
    for (const DiskState& disk : disks) {
        const ObjectId& claim = disk.source.claim;
        const Volume& kept = way == Way::Forward && disk.copy ? *disk.copy->volume : *disk.source.volume;
        names << claim.name;
        plan.before.connect({claim, disk.source.volume->id, Text::tr("had")});
        if (disk.copy)
            plan.before.connect({disk.copy->volume->id, disk.source.volume->id, Text::tr("copy of")});
        plan.after.connect({claim, kept.id, Text::tr("bound to")});
        plan.proof.push_back(
            Link::holds("move-state",
                        (way == Way::Back ? Text::tr("Volume %2 has the current data of claim %1, because no workload "
                                                     "is known to have used the copy")
                                          : Text::tr("Claim %1 has been switched to the copy of its disk"))
                            .with(claim.name, disk.source.volume->name()))
                .on(disk.source.volume->id));
        if (way == Way::Forward && disk.copy &&
            std::ranges::none_of(disks, [](const DiskState& each) { return each.copy && each.copy->isCommitted; }))
            plan.warnings.push_back(
                {"unconfirmed-copy",
                 Text::tr("The latest writes may be missing from the copy that claim %1 now uses. The move was "
                          "interrupted before it had checked that no pod wrote to the old disk after the last copy. If "
                          "one did, those writes are only on the old volume %2, which is kept.")
                     .with(claim.name, disk.source.volume->name()),
                 true, claim});
    }
    plan.cause = Text::tr("A move of %1 was interrupted.").with(names.join(", "));
    plan.summary =
        (way == Way::Back ? Text::tr("Undo the move. The data of %1 stays on its old disk.")
                          : Text::tr("Complete the move. The data of %1 is on its new disk, and the old one is kept."))
            .with(names.join(", "));
    plan.notes.push_back(Text::tr("Any remaining mover (a pod that copies the data) is stopped."));
}

} // namespace

PlanResult planFinish(const Evidence& evidence, const PlanRequest& request, const QString& id) {
    Move move{request.ns, id};
    for (const MoveMark& mark : moveMarksAmong(evidence.requireAll<Volume>({.only = Only::AnnotatedVolumes})))
        if (mark.id == id && mark.claim.ns == request.ns)
            (mark.role == MoveMark::Role::Source ? move.sources : move.copies) << mark.volume->name();
    Plan plan{.request = request, .leases = {"move " + id}};
    const std::vector<DiskState> disks = DiskState::allOf(evidence, move);
    if (disks.empty()) {
        plan.summary = Text::tr("No volume has Unknot's annotation for that move, so nothing is left to finish.");
        plan.runner = writeEachStep(plan.summary);
        return plan;
    }
    const Way way = wayOf(evidence, disks);
    StepLister lister(evidence, move);
    lister.take(stagesOf(way));
    if (way == Way::Forward)
        lister.take(stagesOfTidying());
    plan.steps = lister.steps;
    for (const DiskState& disk : disks) {
        plan.movedClaims.push_back(disk.source.claim);
        plan.restsOn.insert(disk.source.claim);
        plan.restOn(*disk.source.volume);
    }
    plan.basis["the way"] = way == Way::Back ? "back" : "forward";
    allowSettling(move, plan.movedClaims, plan);
    describeFinish(disks, way, plan);
    plan.runner = [move](Run& run, const Plan& /*fresh*/) {
        Move own = move;
        ClaimAnnotations annotations(run);
        return Settling(run, own, annotations).settle();
    };
    return plan;
}

} // namespace unknot::move
