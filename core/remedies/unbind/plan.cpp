#include "core/remedies/unbind/plan.h"

#include "core/claims/diagnosis.h"
#include "core/claims/marks.h"
#include "core/claims/replacement.h"
#include "core/claims/unbind_waits.h"
#include "core/claims/verdict_wording.h"
#include "core/remedies/common/mark_steps.h"
#include "core/remedies/common/retained_volumes.h"
#include "core/remedies/unbind/events.h"
#include "core/remedies/unbind/outlook.h"
#include "core/remedies/unbind/run.h"
#include "core/remedies/unbind/warnings.h"
#include "core/scheduling/missing_pod.h"

namespace unknot::unbind {
namespace {

constexpr Rule volumeFreed{"volume-freed", RuleSet::V3};

Step freeStep(const Volume& volume, const ClaimRecord& record, const QString& group) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume, Text::tr("Let any claim bind this volume again"));
    step.set({"spec", "claimRef"}, volume.claimRef.ns + '/' + record.name, QJsonValue::Null);
    step.annotate(volume, record.markPrefix + marks::freed, group);
    return step;
}

void planFreeing(const Evidence& evidence, const Volume& volume, const ClaimRecord& claim, Work& work, Plan& plan) {
    work.actions.emplace_back(FreeVolume{freeStep(volume, claim, work.group), claim});
    if (!evidence.applies(volumeFreed))
        return;
    work.freedVolumes << volume.name();
    // The flag was the user's own choice, so this needs no accepting.
    plan.warnings.push_back({volumeFreed.name, describeFreeing(volume.name()), false, volume.id});
}

void planGivingUp(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Work& work) {
    std::vector<DeleteClaim> deletions;
    for (const QString& name : proof.misPinnedClaims()) {
        const auto& claim = evidence.require<Claim>(pod.ns(), name);
        const auto& volume = evidence.require<Volume>({}, claim.volumeName);
        work.claims.push_back({name, claim.uid, volume.name(), marks::prefixFor(pod)});
        Step retain = retainStep(volume, claim, pod, "unbind", evidence.now());
        retain.annotate(volume, marks::prefixFor(pod) + marks::inFlight, work.group);
        retain.annotate(volume, marks::prefixFor(pod) + marks::claim, work.claims.back().mark(pod.ns()));
        work.actions.emplace_back(RetainVolume{retain});
        deletions.push_back({Step::on(Verb::Delete, resources::claims, claim,
                                      Text::tr("Delete the claim, so that the StatefulSet makes an empty one")),
                             work.claims.back()});
    }
    work.actions.insert(work.actions.end(), deletions.begin(), deletions.end());
}

void planSteps(const Evidence& evidence, const Pod& pod, Work& work, Plan& plan) {
    QMap<QString, QString> volumes;
    for (const ClaimRecord& claim : work.claims) {
        const auto& volume = evidence.require<Volume>({}, claim.volume);
        plan.restOn(volume);
        plan.emptiedClaims.push_back(resources::claims.id(pod.ns(), claim.name));
        volumes.insert(claim.name, claim.volume);
        plan.furtherRights.push_back(Right::to("patch", resources::volumes, {}, claim.volume)); // To clear its marks.
        if (plan.request.options.allowRebinding && volume.claimRef.uid == claim.uid && volume.isRetained())
            planFreeing(evidence, volume, claim, work, plan);
    }
    Step deletion =
        Step::on(Verb::Delete, resources::pods, pod, Text::tr("Delete the pod, unless it has found a node by then"));
    deletion.manner = Step::Manner::IfUnscheduled;
    if (pod.nodeName.isEmpty())
        work.actions.emplace_back(DeletePod{deletion});
    plan.steps = stepsOf(work.actions);
    planSettling(evidence, pod, volumes, plan);
}

/// Without an outlook, the unbind only finishes an earlier one, or is replayed under an older rule set.
void drawUnbind(const UnbindProof& proof, const Work& work, const std::optional<Outlook>& outlook, Plan& plan) {
    plan.before = diagramOf(proof);
    if (outlook && !outlook->node)
        plan.after.add({proof.pod, Text::tr("may stay down"), Diagram::NodeStyle::Endangered});
    plan.after.add({proof.pod, Text::tr("can start"), Diagram::NodeStyle::New});
    if (outlook && outlook->node)
        plan.after.connect({proof.pod, *outlook->node, Text::tr("fits on")});
    for (const ClaimRecord& claim : work.claims) {
        const ObjectId id = resources::claims.id(proof.pod.ns, claim.name);
        plan.after.add({id, outlook && !outlook->sources.isEmpty() ? Text::tr("new") : Text::tr("new and empty"),
                        Diagram::NodeStyle::New});
        plan.after.add({resources::volumes.id({}, claim.volume), work.freedVolumes.contains(claim.volume)
                                                                     ? Text::tr("old data, free for any claim")
                                                                     : Text::tr("old data, retained")});
        plan.after.connect({id, resources::volumes.id({}, claim.volume), Text::tr("had"), Diagram::EdgeStyle::Uses});
        plan.after.connect({proof.pod, id, Text::tr("mounts")});
    }
    for (const MisPin& own : proof.ownClaims) {
        plan.after.add({own.claim, Text::tr("not touched")});
        plan.after.connect({proof.pod, own.claim, Text::tr("mounts")});
    }
}

void describeUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, const Work& work,
                    const std::optional<Outlook>& outlook, Plan& plan) {
    plan.cause = describeProblem(proof);
    plan.since = proof.stuckSince;
    const QStringList lost = proof.misPinnedClaims();
    if (lost.isEmpty()) {
        plan.summary = Text::tr("Finish the interrupted unbind of %1. No further claim is deleted.").with(pod.name());
        return;
    }
    plan.summary =
        Text::tr("Delete %n claim(s) of %1 (%2), so that it can start on another node.", nullptr, countOf(lost))
            .with(pod.name(), lost.join(", "));
    if (outlook && outlook->node) {
        plan.details["destination"] = outlook->node->name;
        plan.notes.push_back(
            Text::tr("It fits on node %1. The scheduler may choose another.").with(outlook->node->name));
    }
    plan.notes.push_back(
        Text::tr("%1 Unknot cannot tell whether other replicas hold its data (other pods that are Ready: %2).")
            .with(outlook && !outlook->sources.isEmpty()
                      ? Text::tr("A new claim holds a copy of its template's dataSource, not the old data (%1).")
                            .with(outlook->sources.join(", "))
                      : Text::tr("Each claim comes back empty."),
                  QString::number(countReadyReplicas(evidence, pod))));
    if (work.freedVolumes.isEmpty())
        plan.notes.push_back(Text::tr(
            "The old data stays on its volume, and can be restored once its old node can take the pod again."));

    QStringList kept = ownClaims(pod);
    kept.removeIf([&](const QString& name) { return lost.contains(name); });
    if (!kept.isEmpty())
        plan.notes.push_back(Text::tr("Not touched: %1.").with(kept.join(", ")));
}

} // namespace

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request) {
    if (const auto missing =
            evidence.applies(helps) ? explainIfMissing(evidence, request.ns, request.name) : std::nullopt)
        throw Error(*missing);
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    for (const QString& claim : request.options.chosenClaims)
        if (!ownClaims(pod).contains(claim))
            throw Error(Text::tr("--give-up: %1 is not one of the own claims of %2.").with(claim, pod.name()));
    const Diagnosis diagnosis = diagnose(evidence, pod, request.options);
    const UnbindProof& proof = diagnosis.proof;
    if (!proof.allowsUnbind())
        return Refusal{nameOf(proof.verdict),     diagnosis.advice(), proof.links,
                       describeProblem(proof),    proof.stuckSince,   diagramOf(proof),
                       deferralOf(proof, pod.uid)};

    Plan plan{.request = request, .warnings = proof.warnings, .proof = proof.links};
    const std::vector<Link> replaceable = proveReplaceable(evidence, pod, proof.misPinnedClaims());
    plan.proof.insert(plan.proof.end(), replaceable.begin(), replaceable.end());
    if (auto refusal = Refusal::unlessAllHold(replaceable)) {
        refusal->proof = plan.proof;
        return *refusal;
    }

    std::optional<Outlook> outlook;
    if (proof.verdict == Verdict::Proven && evidence.applies(helps)) {
        outlook = judgeOutlook(evidence, pod, proof);
        plan.proof.insert(plan.proof.end(), outlook->links.begin(), outlook->links.end());
        if (outlook->refusal)
            return Refusal::at(*outlook->refusal, plan.proof);
        plan.warnings.insert(plan.warnings.begin(), outlook->warnings.begin(), outlook->warnings.end());
    }

    const GroupKey group = GroupKey::of(pod);
    Work work{{}, pod.uid, group.toString(request.options.operatorClusterName), proof.givenUp, {}};
    if (proof.verdict == Verdict::Proven) {
        work.exemptClaims = proof.exemptClaims();
        planGivingUp(evidence, pod, proof, work);
        const std::vector<Warning> risks = warnOfUnbind(evidence, pod, proof, request.options);
        plan.warnings.insert(plan.warnings.begin(), risks.begin(), risks.end());
    }
    planSteps(evidence, pod, work, plan);
    if (proof.verdict == Verdict::Proven && !request.options.multiNodeOverride.isEmpty())
        plan.warnings.push_back(
            {"gate-overridden",
             Text::tr("Gate 2 (multi-node) is overridden: %1").with(request.options.multiNodeOverride)});
    describeUnbind(evidence, pod, proof, work, outlook, plan);
    drawUnbind(proof, work, outlook, plan);
    plan.basis.insert("verdict", nameOf(proof.verdict));
    plan.restOn(pod);
    plan.restOn(evidence.require<StatefulSet>(pod.ns(), statefulSetOf(pod)->name));
    plan.leases << leaseFor(group);

    plan.cleansUp = true; // An interrupted one may only have marks to clear.
    plan.runner = [work](Run& run, const Plan& fresh) { return runUnbind(run, fresh, work); };
    return plan;
}

} // namespace unknot::unbind
