#include "core/fixes/plans/volume_steps.h"
#include "core/fixes/remedies/common/held_claims.h"
#include "core/fixes/remedies/common/warnings.h"
#include "core/fixes/remedies/registry.h"
#include "core/model/shell.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/finalizers.h"

namespace unknot::release {

namespace {

Link judgeFinished(const Pod& holder) {
    constexpr Rule rule = "holder-finished";
    return (holder.hasFinished()
                ? Link::holds(rule, Text::tr("%1 has finished").with(holder.name()))
                : Link::fails(rule, Text::tr("%1 still uses the claim").with(holder.name()))
                      .advising(Text::tr("Let it finish. If the claim was deleted by mistake, use plan reattach.")))
        .on(holder.id, "status.phase", holder.phase);
}

Link judgeStaysGone(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "stays-gone";
    if (!claim.terminating)
        return Link::fails(rule, Text::tr("Claim %1 is not being deleted").with(claim.name()))
            .on(claim.id, "metadata.deletionTimestamp");
    if (const auto maker = makerOfClaim(evidence, claim.ns(), claim.name()))
        return Link::fails(rule, Text::tr("StatefulSet %1 would recreate claim %2 without its data")
                                     .with(maker->set->name(), claim.name()))
            .on(maker->set->id, "spec.volumeClaimTemplates")
            .advising(Text::tr("To keep its data, use plan reattach."));
    return Link::holds(rule, Text::tr("Claim %1 was deleted, and no StatefulSet will recreate it").with(claim.name()))
        .on(claim.id);
}

Text runRelease(Run& run, const Plan& plan, const std::vector<ClaimRecord>& records,
                const std::vector<ClaimRecord>& bound) {
    const QString& ns = plan.request.ns;
    Run::Guard guard = stillProven(plan);
    guard.lastLook = [&](const Evidence& evidence) {
        for (const ClaimRecord& record : bound)
            if (const auto danger = dangerTo(evidence, plan, record))
                throw Error(Text::tr("Stopped before deleting a pod: %1.").with(*danger));
    };
    for (const Step& step : plan.steps)
        run.write(step, step.verb == Verb::Delete ? guard : Run::Guard());
    awaitOldClaims(run, ns, records);
    const auto evidence = run.read();
    bool isSafe = true;
    for (const ClaimRecord& record : bound)
        isSafe = checkRetained(run, *evidence, ns, record) && isSafe;
    if (!isSafe)
        throw RunEnded(Outcome::Failed,
                       Text::tr("Claim %1 has gone, but its data may not be safe.").with(plan.request.name));
    return Text::tr("Claim %1 has gone.").with(plan.request.name);
}

void warnOfWhatIsLeft(const Evidence& evidence, const Claim& claim, Plan& plan) {
    QStringList others = claim.finalizers;
    others.removeAll(finalizer::claimProtection);
    if (!others.isEmpty())
        plan.warnings.push_back({"finalizers",
                                 Text::tr("The finalizers of %1 will run (%2). Unknot cannot tell what they delete.")
                                     .with(claim.name(), others.join(", ")),
                                 true, claim.id});
    for (const Pod* pod : evidence.list<Pod>({.ns = claim.ns(), .claim = claim.name()}).items)
        if (pod->nodeName.isEmpty() && pod->isLive())
            plan.warnings.push_back(
                {"still-pending",
                 Text::tr("%1 mounts claim %2 too, and cannot start without it.").with(pod->name(), claim.name()),
                 false, pod->id});
}

PlanResult planRelease(const Evidence& evidence, const PlanRequest& request) {
    const HeldClaims held = HeldClaims::around(evidence, evidence.require<Claim>(request.ns, request.name));
    Plan plan{.request = request};
    for (const Claim* claim : held.claims)
        plan.proof.push_back(judgeStaysGone(evidence, *claim));
    for (const Pod* holder : held.holders)
        plan.proof.push_back(judgeFinished(*holder));
    if (const auto refusal = Refusal::unlessAllHold(plan.proof))
        return *refusal;
    if (std::ranges::all_of(held.holders, &Pod::terminating))
        return Refusal::invalid(
            Text::tr("No pod is left to delete for claim %1. To see why the claim still exists, run: %2")
                .with(request.name, whyCommand(held.claims.front()->id)));

    std::vector<ClaimRecord> records;
    std::vector<ClaimRecord> bound;
    for (const Claim* claim : held.claims) {
        plan.restOn(*claim);
        records.push_back({claim->name(), claim->uid, claim->volumeName});
        warnOfWhatIsLeft(evidence, *claim, plan);
        plan.before.add({claim->id, Text::tr("Terminating"), Diagram::NodeStyle::Hazard});
        const Volume* volume = judgeBound(evidence, claim->ns(), claim->name()).volume;
        if (volume == nullptr)
            continue;
        bound.push_back(records.back());
        plan.restOn(*volume);
        plan.after.add({volume->id, Text::tr("old data, retained")});
        if (!volume->isRetained())
            plan.steps.push_back(keepStep(*volume));
    }
    for (const Pod* holder : held.holders) {
        plan.restOn(*holder);
        plan.before.connect({held.claims.front()->id, holder->id, Text::tr("waits for"), Diagram::EdgeStyle::Waits});
        if (!holder->terminating)
            plan.steps.push_back(
                Step::on(Verb::Delete, resources::pods, *holder, Text::tr("Delete the finished pod, with its logs")));
    }
    for (const Claim* claim : held.claims)
        plan.addExtraOperation(Await{Await::For::Gone, claim->id, claim->uid});
    plan.since = held.claims.front()->deleted();
    plan.cause = Text::tr("Claim %1 was deleted, but stays Terminating because finished pods still refer to it.")
                     .with(request.name);
    plan.summary =
        Text::tr("Delete %n finished pod(s), so that the deletion of claim %1 can finish. Its volume is kept.", nullptr,
                 countOf(held.holders))
            .with(request.name);
    plan.runner = [records, bound](Run& run, const Plan& fresh) { return runRelease(run, fresh, records, bound); };
    return plan;
}

std::vector<Offer> offer(const Evidence& evidence, const ObjectId& subject) {
    const Claim* claim =
        subject.kind == resources::claims.kind ? evidence.find<Claim>(subject.ns, subject.name).object : nullptr;
    const PlanRequest request{&remedy(), subject.ns, subject.name};
    if (claim == nullptr || !claim->terminating || !canBePlanned(evidence, request))
        return {};
    return {{request, Text::tr("Delete the finished pods…"), true}};
}

} // namespace

const Remedy& remedy() {
    static const Remedy description{.name = "release",
                                    .onData = Text::tr("The deleted claim goes, but its volume is kept with its data."),
                                    .help =
                                        Text::tr("Preview deleting the finished pods that keep a claim Terminating"),
                                    .example = "data-db-0 -n db",
                                    .target = Remedy::Target::Object,
                                    .targetKind = &resources::claims,
                                    .operand = "CLAIM",
                                    .plan = planRelease,
                                    .offer = offer};
    return description;
}

} // namespace unknot::release
