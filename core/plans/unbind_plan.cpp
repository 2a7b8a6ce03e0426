#include "core/plans/unbind_plan.h"

#include "core/claims/diagnosis.h"
#include "core/claims/marks.h"
#include "core/plans/unbind_warnings.h"

#include "core/claims/wait_graph.h"
#include "core/plans/retained_volumes.h"
#include <QJsonDocument>

namespace unknot {
namespace {

Link judgeOrder(const Evidence& evidence, const Pod& pod, const StatefulSet& set, int ordinal) {
    const QString rule = "recreated";
    for (int lower = set.firstOrdinal; set.orderedReady && lower < ordinal; ++lower) {
        const QString name = set.name() + '-' + QString::number(lower);
        const auto [sibling, gap] = evidence.find<Pod>(pod.ns(), name);
        if (gap)
            return Link::notRead(rule, resources::pods, *gap);
        if (sibling == nullptr || !sibling->ready || !sibling->isLive())
            return Link::fails(rule, Text::tr("StatefulSet %1 would not recreate %2 while %3 is not Ready")
                                         .with(set.name(), pod.name(), name))
                .on(set.id, "spec.podManagementPolicy", "OrderedReady")
                .advising(Text::tr("Get %1 running first.").with(name));
    }
    return Link::holds(rule, Text::tr("StatefulSet %1 will recreate the pod and its claims").with(set.name()))
        .on(set.id, "spec.replicas", QString::number(set.replicas));
}

Step freeStep(const Volume& volume, const GivenUpClaim& record, const QString& group) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume, Text::tr("Let any claim bind this volume again"));
    step.set({"spec", "claimRef"}, volume.claimRef.ns + '/' + record.name, QJsonValue::Null);
    step.annotate(volume, record.markPrefix + marks::freed, group);
    return step;
}

void planGivingUp(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, UnbindWork& work, Plan& plan) {
    std::vector<Step> deletions;
    for (const QString& name : proof.misPinnedClaims()) {
        const auto& claim = evidence.require<Claim>(pod.ns(), name);
        const auto& volume = evidence.require<Volume>({}, claim.volumeName);
        work.claims.push_back({name, claim.uid, volume.name(), marks::prefixFor(pod)});
        Step retain = retainStep(volume, claim, pod, "unbind", evidence.now());
        retain.annotate(volume, marks::prefixFor(pod) + marks::inFlight, work.group);
        retain.annotate(volume, marks::prefixFor(pod) + marks::claim,
                        claim.ns() + '/' + claim.name() + '/' + claim.uid);
        plan.steps.push_back(retain);
        deletions.push_back(Step::on(Verb::Delete, resources::claims, claim,
                                     Text::tr("Delete the claim, so that the StatefulSet makes an empty one")));
    }
    plan.steps.insert(plan.steps.end(), deletions.begin(), deletions.end());
}

void drawUnbind(const UnbindProof& proof, const UnbindWork& work, Plan& plan) {
    plan.before = WaitGraph(proof).diagram(proof);
    plan.after.add({proof.pod, Text::tr("can start"), Diagram::NodeStyle::New});
    for (const GivenUpClaim& claim : work.claims) {
        const ObjectId id = resources::claims.id(proof.pod.ns, claim.name);
        plan.after.add({id, Text::tr("new and empty"), Diagram::NodeStyle::New});
        plan.after.add({resources::volumes.id({}, claim.volume), Text::tr("old data, retained")});
        plan.after.connect({id, resources::volumes.id({}, claim.volume), Text::tr("had"), Diagram::EdgeStyle::Uses});
        plan.after.connect({proof.pod, id, Text::tr("mounts")});
    }
    for (const MisPin& own : proof.ownClaims) {
        plan.after.add({own.claim, Text::tr("not touched")});
        plan.after.connect({proof.pod, own.claim, Text::tr("mounts")});
    }
}

void describeUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof, Plan& plan) {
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
    const auto isReadySibling = [&](const Pod* other) {
        return other->id != pod.id && other->ready && other->isLive();
    };
    plan.notes.push_back(
        Text::tr("Each claim comes back empty. Unknot cannot tell whether other replicas hold its data (other pods "
                 "that are Ready: %1).")
            .with(QString::number(std::ranges::count_if(Group::of(evidence, pod).pods.items, isReadySibling))));
    plan.notes.push_back(
        Text::tr("The old data stays on its volume, and can be restored once that node can take the pod again."));

    QStringList kept = ownClaims(pod);
    kept.removeIf([&](const QString& name) { return lost.contains(name); });
    if (!kept.isEmpty())
        plan.notes.push_back(Text::tr("Not touched: %1.").with(kept.join(", ")));
}

} // namespace

QString leaseFor(const GroupKey& group) {
    return "unbind " + group.toString();
}

Link judgeRecreated(const Evidence& evidence, const Pod& pod, const QStringList& claims) {
    const QString rule = "recreated";
    const OwnerReference* owner = statefulSetOf(pod);
    if (owner == nullptr)
        return Link::fails(rule, Text::tr("No StatefulSet controls %1").with(pod.name())).on(pod.id);
    const auto [set, gap] = evidence.find<StatefulSet>(pod.ns(), owner->name);
    if (gap)
        return Link::notRead(rule, resources::statefulSets, *gap);
    if (set == nullptr || set->uid != owner->uid || set->terminating)
        return Link::fails(rule, Text::tr("StatefulSet %1 is gone or being deleted").with(owner->name))
            .on(resources::statefulSets.id(pod.ns(), owner->name), "metadata.uid", owner->uid);
    const auto ordinal = ordinalOf(pod.name(), set->name());
    if (!ordinal || !set->wantsOrdinal(*ordinal))
        return Link::fails(rule, Text::tr("%1 is outside the range of StatefulSet %2").with(pod.name(), set->name()))
            .on(set->id, "spec.replicas", QString::number(set->replicas));
    // A claim that is only named like a template's would be gone for good.
    for (const QString& claim : claims)
        if (!set->claimTemplates.contains(claim.chopped(pod.name().size() + 1)))
            return Link::fails(rule, Text::tr("StatefulSet %1 has no template from which to recreate claim %2")
                                         .with(set->name(), claim))
                .on(set->id, "spec.volumeClaimTemplates", set->claimTemplates.join(','));
    return judgeOrder(evidence, pod, *set, *ordinal);
}

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request) {
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    for (const QString& claim : request.options.givenUpClaims)
        if (!ownClaims(pod).contains(claim))
            throw Error(Text::tr("--give-up: %1 is not one of the own claims of %2.").with(claim, pod.name()));
    const Diagnosis diagnosis = diagnose(evidence, pod, request.options);
    const UnbindProof& proof = diagnosis.proof;
    if (!proof.allowsUnbind())
        return Refusal{verdictName(proof.verdict), diagnosis.advice(), proof.links, proof};

    Plan plan{.request = request, .warnings = proof.warnings, .proof = proof.links};
    plan.proof.push_back(judgeRecreated(evidence, pod, proof.misPinnedClaims()));
    if (auto refusal = Refusal::unlessAllHold({plan.proof.back()})) {
        refusal->proof = plan.proof;
        return *refusal;
    }

    const GroupKey group = GroupKey::of(pod);
    UnbindWork work{pod.uid, group.toString(request.options.operatorClusterName), proof.givenUp, {}};
    if (proof.verdict == Verdict::Proven) {
        work.exemptClaims = proof.exemptClaims();
        planGivingUp(evidence, pod, proof, work, plan);
        const std::vector<Warning> risks = warnOfUnbind(evidence, pod, proof, request.options.rules);
        plan.warnings.insert(plan.warnings.begin(), risks.begin(), risks.end());
    }
    for (const GivenUpClaim& claim : work.claims) {
        const auto& volume = evidence.require<Volume>({}, claim.volume);
        plan.restOn(volume);
        if (request.options.allowRebinding && volume.claimRef.uid == claim.uid && volume.isRetained())
            plan.steps.push_back(freeStep(volume, claim, work.group));
    }
    if (pod.nodeName.isEmpty())
        plan.steps.push_back(Step::on(Verb::Delete, resources::pods, pod,
                                      Text::tr("Delete the pod, unless it has found a node by then")));

    describeUnbind(evidence, pod, proof, plan);
    drawUnbind(proof, work, plan);
    plan.basis.insert("verdict", verdictName(proof.verdict));
    plan.restOn(pod);
    plan.restOn(evidence.require<StatefulSet>(pod.ns(), statefulSetOf(pod)->name));
    plan.leases << leaseFor(group);
    plan.work = work;
    return plan;
}

} // namespace unknot
