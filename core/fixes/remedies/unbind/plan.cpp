#include "core/fixes/remedies/unbind/parts.h"

#include "core/fixes/remedies/common/retained_volumes.h"
#include "core/fixes/remedies/common/steps.h"
#include "core/rules/claims/copies.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/waits/diagnosis.h"
#include "core/rules/waits/unbind_deadlock.h"

namespace unknot::unbind {
namespace {

Step freeStep(const Volume& volume, const ClaimRecord& record, const QString& group) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume, Text::tr("Let any claim bind this volume again"));
    step.set({"spec", "claimRef"}, volume.claimRef.ns + '/' + record.name, QJsonValue::Null);
    step.annotate(volume, record.markPrefix + marks::freed, group);
    return step;
}

void planFreeing(const Volume& volume, const ClaimRecord& claim, Work& work, Plan& plan) {
    work.actions.emplace_back(FreeVolume{freeStep(volume, claim, work.group), claim});
    work.freedVolumes << volume.name();
    // The flag was the user's own choice, so this needs no accepting.
    plan.warnings.push_back({volumeFreed, describeFreeing(volume.name()), false, volume.id});
}

void planGivingUp(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Work& work) {
    const Maker* maker = Maker::operatorOf(pod);
    const Text purpose = maker != nullptr
                             ? Text::tr("Delete the claim, so that %1 makes an empty one").with(maker->name)
                             : Text::tr("Delete the claim, so that the StatefulSet makes an empty one");
    std::vector<DeleteEmptyClaim> empty;
    std::vector<DeleteClaim> deletions;
    work.lostClaims = proof.lostClaims();
    for (const QString& name : work.lostClaims) {
        const auto& claim = evidence.require<Claim>(pod.ns(), name);
        Step deletion = Step::on(Verb::Delete, resources::claims, claim, purpose);
        if (isReplacedWhole(pod))
            deletion.manner = Step::Manner::WithoutWaiting; // A Job's pod may still hold it.
        if (claim.isUnbound()) {
            empty.push_back({deletion});
            continue;
        }
        const auto [bound, same, volume] = judgeBound(evidence, pod.ns(), name);
        if (volume == nullptr)
            throw Error(Text::tr("Unknot cannot check claim %1: %2.").with(name, bound.statement));
        work.claims.push_back({name, claim.uid, volume->name(), marks::prefixFor(pod)});
        Step retain = retainStep(evidence, *volume, claim, pod, "unbind");
        retain.annotate(*volume, marks::prefixFor(pod) + marks::inFlight, work.group);
        retain.annotate(*volume, marks::prefixFor(pod) + marks::claim, work.claims.back().mark(pod.ns()));
        work.actions.emplace_back(RetainVolume{retain});
        deletions.push_back({deletion, work.claims.back()});
    }
    work.actions.insert(work.actions.end(), empty.begin(), empty.end());
    work.actions.insert(work.actions.end(), deletions.begin(), deletions.end());
}

void planNewMember(const Evidence& evidence, const Pod& pod, Work& work, Plan& plan) {
    work.newMember.emplace(evidence, pod);
    for (const Object* job : cnpg::jobsOf(evidence, pod).items) {
        Step deletion =
            Step::on(Verb::Delete, resources::jobs, *job, Text::tr("Delete the instance's Job, with its pods"));
        deletion.body["propagationPolicy"] = "Background";
        work.actions.emplace_back(DeleteJob{deletion});
    }
    plan.warnings.push_back({noRestore, whyNoRestore(), false, pod.id});
    for (const Pod* blocker : cnpg::blockersOfReplacing(evidence, pod))
        plan.warnings.push_back(
            {"replacement-waits", Text::tr("%1.").with(cnpg::describeBlocker(*blocker)), false, blocker->id});
}

void planAroundReplicas(const Pod& pod, const Work& work, Plan& plan) {
    if (plan.replicas) {
        const ReplicaReport& report = *plan.replicas;
        plan.proof.push_back(report.link(pod.id));
        if (report.answer == ReplicaAnswer::Unsafe)
            plan.warnings.insert(plan.warnings.begin(),
                                 {"data-loss", Text::tr("%1.").with(report.describe()), true, pod.id});
    }
    QStringList claims;
    for (const ClaimRecord& claim : work.claims)
        claims << claim.name;
    plan.follower = followerOf(pod, claims, plan.request.options, plan.replicas);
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
            planFreeing(volume, claim, work, plan);
    }
    Step deletion =
        Step::on(Verb::Delete, resources::pods, pod, Text::tr("Delete the pod, unless it has found a node by then"));
    deletion.manner = Step::Manner::IfUnscheduled;
    if (pod.nodeName.isEmpty())
        work.actions.emplace_back(DeletePod{deletion});
    if (isReplacedWhole(pod))
        planNewMember(evidence, pod, work, plan);
    plan.steps = stepsOf(work.actions);
    if (work.newMember)
        for (const ClaimRecord& claim : work.claims)
            plan.addExtraOperation(Await{Await::For::Gone, resources::claims.id(pod.ns(), claim.name), claim.uid});
    planSettling(evidence, pod, volumes, plan);
    plan.optionalWrites.push_back(Right::to("patch", resources::claims, pod.ns())); // To mark the new ones.
    if (!work.newMember)
        for (const ClaimRecord& claim : work.claims)
            plan.addExtraOperation(stepToMarkAsNew(resources::claims.id(pod.ns(), claim.name), claim.volume));
}

} // namespace

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request) {
    if (const auto missing = explainIfMissing(evidence, request.ns, request.name))
        throw Error(*missing);
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    for (const QString& claim : request.options.chosenClaims)
        if (!ownClaims(pod).contains(claim))
            throw Error(Text::tr("--give-up: %1 is not one of the claims created specifically for %2.")
                            .with(claim, pod.name()));
    const Diagnosis diagnosis = diagnose(evidence, pod, request.options);
    const UnbindProof& proof = diagnosis.proof;
    if (!proof.allowsUnbind())
        return Refusal{nameOf(proof.verdict),     diagnosis.advice(), proof.links,
                       describeProblem(proof),    proof.stuckSince,   diagramOf(proof),
                       deferralOf(proof, pod.uid)};

    Plan plan{.request = request, .warnings = proof.warnings, .proof = proof.links};
    const std::vector<Link> replaceable = proveReplaceable(evidence, pod, proof.lostClaims());
    plan.proof.insert(plan.proof.end(), replaceable.begin(), replaceable.end());
    if (auto refusal = Refusal::unlessAllHold(replaceable)) {
        refusal->proof = plan.proof;
        return *refusal;
    }

    std::optional<UnbindOutlook> outlook;
    if (proof.verdict == Verdict::Proven) {
        outlook = judgeOutlook(evidence, pod, proof);
        plan.proof.insert(plan.proof.end(), outlook->links.begin(), outlook->links.end());
        if (outlook->refusal)
            return Refusal::at(*outlook->refusal, plan.proof);
        plan.warnings.insert(plan.warnings.begin(), outlook->warnings.begin(), outlook->warnings.end());
    }

    const GroupKey group = GroupKey::of(pod);
    Work work{{}, pod.uid, group.toString(request.options.operatorClusterName), proof.givenUp, {}};
    if (proof.verdict == Verdict::Proven) {
        work.exemptClaims = proof.exemptClaims;
        planGivingUp(evidence, pod, proof, work);
        if (!work.lostClaims.isEmpty())
            plan.replicas = askReplicas(evidence, pod, work.lostClaims, request.options);
        const std::vector<Warning> risks =
            warnOfUnbind(evidence, pod, proof, request.options, plan.replicas.value_or(ReplicaReport()).answer);
        plan.warnings.insert(plan.warnings.begin(), risks.begin(), risks.end());
    }
    planSteps(evidence, pod, work, plan);
    if (proof.verdict == Verdict::Proven && !request.options.multiNodeOverride.isEmpty())
        plan.warnings.push_back({"gate-overridden", Text::tr("The check that blocks an unbind during an outage of "
                                                             "several nodes (Gate 2, multi-node) is overridden: %1")
                                                        .with(request.options.multiNodeOverride)});
    planAroundReplicas(pod, work, plan);
    describePlan(pod, proof, work, outlook, plan);
    if (const QDateTime since = stuckSince(evidence, pod); since < pod.created()) // A fence has made the pod anew.
        plan.since = since;
    plan.basis.insert("verdict", nameOf(proof.verdict));
    plan.restOn(pod);
    if (const OwnerReference* set = statefulSetOf(pod))
        plan.restOn(evidence.require<StatefulSet>(pod.ns(), set->name));
    plan.leases << leaseFor(group);

    plan.cleansUp = true; // An interrupted one may only have marks to clear.
    plan.runner = [work](Run& run, const Plan& fresh) { return runUnbind(run, fresh, work); };
    return plan;
}

} // namespace unknot::unbind
