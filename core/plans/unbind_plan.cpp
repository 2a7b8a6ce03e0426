#include "core/plans/unbind_plan.h"

#include "core/claims/diagnosis.h"
#include "core/claims/marks.h"
#include "core/plans/unbind_warnings.h"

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

Step retainStep(const Volume& volume, const Claim& claim, const GivenUpClaim& record, const QString& group,
                const QDateTime& now) {
    Step step = Step::on(Verb::Patch, resources::volumes, volume,
                         Text::tr("Keep the data (%1) when its claim goes, and mark the unbind").with(volume.capacity));
    step.set({"spec", "persistentVolumeReclaimPolicy"}, volume.reclaimPolicy, "Retain");
    step.annotate(volume, record.markPrefix + marks::inFlight, group);
    step.annotate(volume, record.markPrefix + marks::claim, claim.ns() + '/' + claim.name() + '/' + claim.uid);

    // After an interruption the policy already reads Retain. The first record has the real one.
    const QByteArray recorded = volume.annotations.value(marks::retainedFrom).toUtf8();
    if (QJsonDocument::fromJson(recorded).object().value("claimUid") != claim.uid) {
        QJsonObject origin{{"claim", claim.ns() + '/' + claim.name()},
                           {"claimUid", claim.uid},
                           {"policy", volume.reclaimPolicy},
                           {"time", now.toString(Qt::ISODate)}};
        step.annotate(volume, marks::retainedFrom, compactJson(origin));
        origin["time"] = "<when applied>"; // The diff is part of what is confirmed, so it must not move.
        step.changes.back().after = compactJson(origin);
    }
    return step;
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
        plan.steps.push_back(retainStep(volume, claim, work.claims.back(), work.group, evidence.now()));
        deletions.push_back(Step::on(Verb::Delete, resources::claims, claim,
                                     Text::tr("Give up the claim, so that the StatefulSet makes an empty one")));
    }
    plan.steps.insert(plan.steps.end(), deletions.begin(), deletions.end());
}

void describeUnbind(const Pod& pod, const UnbindProof& proof, Plan& plan) {
    const QStringList lost = proof.misPinnedClaims();
    if (lost.isEmpty()) {
        plan.summary = Text::tr("Finish the interrupted unbind of %1. No further claim is deleted.").with(pod.name());
        return;
    }
    plan.summary =
        Text::tr("Give up %n claim(s) of %1 (%2), so that it can start on another node.", nullptr, countOf(lost))
            .with(pod.name(), lost.join(", "));
    plan.notes.push_back(Text::tr("Each claim comes back empty. The old data stays on its volume, which is set to "
                                  "Retain and which Unknot never deletes."));
    QStringList kept = ownClaims(pod);
    kept.removeIf([&](const QString& name) { return lost.contains(name); });
    if (!kept.isEmpty())
        plan.notes.push_back(Text::tr("Not touched: %1.").with(kept.join(", ")));
}

} // namespace

QString leaseFor(const GroupKey& group) {
    return "unbind " + group.toString();
}

Link judgeRecreated(const Evidence& evidence, const Pod& pod) {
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
    if (!ordinal || *ordinal < set->firstOrdinal || *ordinal - set->firstOrdinal >= set->replicas)
        return Link::fails(rule, Text::tr("%1 is outside the range of StatefulSet %2").with(pod.name(), set->name()))
            .on(set->id, "spec.replicas", QString::number(set->replicas));
    // A claim that is only named like a template's would be gone for good.
    for (const MisPin& own : judgeMisPins(evidence, pod))
        if (own.isProven() && !set->claimTemplates.contains(own.claim.name.chopped(pod.name().size() + 1)))
            return Link::fails(rule, Text::tr("StatefulSet %1 has no template from which to recreate claim %2")
                                         .with(set->name(), own.claim.name))
                .on(set->id, "spec.volumeClaimTemplates", set->claimTemplates.join(','));
    return judgeOrder(evidence, pod, *set, *ordinal);
}

PlanResult planUnbind(const Evidence& evidence, const PlanRequest& request) {
    const auto& pod = evidence.require<Pod>(request.ns, request.name);
    const UnbindProof proof = proveUnbind(evidence, pod, request.options);
    if (!proof.allowsUnbind())
        return Refusal{verdictName(proof.verdict), describeVerdict(proof), proof.links, proof};

    Plan plan{.request = request, .warnings = proof.warnings, .proof = proof.links};
    const Link recreated = judgeRecreated(evidence, pod);
    plan.proof.push_back(recreated);
    if (!recreated.isTrue())
        return Refusal{"invalid", Text::tr("%1. %2").with(recreated.statement, recreated.advice), plan.proof};

    const GroupKey group = GroupKey::of(pod);
    UnbindWork work{pod.uid, group.toString(request.options.operatorClusterName), proof.givenUp, {}};
    if (proof.verdict == Verdict::Proven) {
        work.exemptClaims = proof.exemptClaims();
        planGivingUp(evidence, pod, proof, work, plan);
        const std::vector<Warning> risks = warnOfUnbind(evidence, pod, proof);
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
                                      Text::tr("Have the pod made anew, unless it has found a node by then")));

    describeUnbind(pod, proof, plan);
    plan.basis.insert("verdict", verdictName(proof.verdict));
    plan.restOn(pod);
    plan.restOn(evidence.require<StatefulSet>(pod.ns(), statefulSetOf(pod)->name));
    plan.leases << leaseFor(group);
    plan.work = work;
    return plan;
}

} // namespace unknot
