#include "core/findings/claim_findings.h"

#include "core/claims/diagnosis.h"
#include "core/claims/eligibility.h"
#include "core/claims/storage.h"
#include "core/claims/unbind_waits.h"
#include "core/claims/verdict_wording.h"
#include "core/plans/clear_marks_plan.h"
#include "core/plans/retained_volumes.h"

namespace unknot {

namespace {

/// Also if the claim is missing or could not be read: only a claim known to be harmless is ruled out.
bool mayHoldItsPod(const Evidence& evidence, const QString& ns, const QString& claim) {
    const Volume* volume = judgeBound(evidence, ns, claim).volume;
    return volume == nullptr || !volume->requiredNodeAffinity.empty();
}

Finding stuckClaimFinding(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    const Diagnosis diagnosis = diagnose(evidence, pod, options);
    const UnbindProof& proof = diagnosis.proof;
    const bool isDeadlock = !waitsOf(proof).cycleThrough(proof.pod).empty();
    Topic topic{.key = "stuck-claim " + pod.id.toString(),
                .type = FindingType::StuckClaim,
                .ns = pod.ns(),
                .title = (!isDeadlock ? Text::tr("%1 is stuck") : Text::tr("%1 is deadlocked")).with(pod.name()),
                .subtitle = Text::join({pod.ns(), verdictInWords(proof.verdict)}, " · "),
                .headline = diagnosis.problem(),
                .advice = diagnosis.advice(),
                .diagram = diagramOf(proof),
                .proof = diagnosis.otherCauses,
                .warnings = proof.warnings,
                .unbind = PlanRequest{Remedy::Unbind, pod.ns(), pod.name(), options}};
    topic.proof.insert(topic.proof.end(), proof.links.begin(), proof.links.end());
    for (const RuleOptions& proving : proof.allowsUnbind() ? std::vector{options} : diagnosis.alternatives)
        topic.remedies.push_back({Remedy::Unbind, pod.ns(), pod.name(), proving});
    return {FindingType::StuckClaim, pod.id, std::make_shared<Topic>(std::move(topic)), proof.verdict};
}

void addLeftoverMarks(const Snapshot& snapshot, const QString& ns, Scan& scan) {
    const PlanRequest request{Remedy::ClearMarks, ns};
    const PlanResult result = planClearMarks(snapshot, request);
    if (const auto* plan = std::get_if<Plan>(&result); plan != nullptr && !plan->steps.empty())
        scan.overviews.push_back(std::make_shared<Topic>(Topic{.key = "marks " + ns,
                                                               .ns = ns,
                                                               .title = Text::tr("Leftover marks"),
                                                               .subtitle = ns,
                                                               .headline = plan->cause,
                                                               .advice = plan->summary,
                                                               .diagram = plan->before,
                                                               .proof = plan->proof,
                                                               .remedies = {request}}));
}

/// The first takes each claim's newest volume. Each further one takes an older volume in its place, named first.
std::vector<PlanRequest> restoresOf(std::vector<RetainedVolume> retained) {
    std::ranges::stable_sort(retained, std::greater{}, &RetainedVolume::time);
    QMap<QString, QString> newest;
    for (const RetainedVolume& each : retained)
        newest.insert(each.claim, newest.value(each.claim, each.volume->name()));
    std::vector<PlanRequest> requests;
    for (const RetainedVolume& each : retained) {
        QMap<QString, QString> others = newest;
        if (others.take(each.claim) != each.volume->name() || requests.empty())
            requests.push_back({.remedy = Remedy::Restore,
                                .ns = each.ns,
                                .name = each.pod,
                                .volumes = QStringList{each.volume->name()} + others.values()});
    }
    return requests;
}

void addRetainedVolumes(const Snapshot& snapshot, const ScanRequest& request, Scan& scan) {
    std::map<QString, Topic> topics;
    std::map<QString, std::vector<RetainedVolume>> byPod;
    for (const RetainedVolume& each : listRetained(snapshot)) {
        if (!request.covers(each.ns) || each.volume->phase == "Bound")
            continue;
        Topic& topic = topics[each.ns + '/' + each.pod];
        topic.key = "retained " + each.ns + '/' + each.pod;
        topic.ns = each.ns;
        topic.title = Text::tr("Retained volumes");
        topic.subtitle = Text::join({each.ns, each.pod}, " · ");
        topic.headline = Text::tr("These volumes hold data that %1 left behind.").with(each.pod);
        topic.advice = Text::tr("They can be restored once their node can take the pod again. Unknot never deletes "
                                "them: when the data is no longer needed, use kubectl delete pv, and wipe the disk.");
        topic.diagram.add({each.volume->id, each.volume->capacity});
        topic.diagram.connect({resources::claims.id(each.ns, each.claim), each.volume->id, Text::tr("had")});
        topic.proof.push_back(
            Link::holds(
                {"retained", RuleSet::V1},
                Text::tr("Volume %1 was retained from claim %2 at %3").with(each.volume->name(), each.claim, each.time))
                .on(each.volume->id, "status.phase", each.volume->phase));
        byPod[topic.key].push_back(each);
    }
    for (auto& [pod, topic] : topics) {
        topic.remedies = restoresOf(byPod.at(topic.key));
        scan.overviews.push_back(std::make_shared<Topic>(std::move(topic)));
    }
}

} // namespace

void addClaimFindings(const Snapshot& snapshot, const Evidence& evidence, const ScanRequest& request, Scan& scan) {
    for (const Pod* pod : snapshot.list<Pod>({.only = Only::PendingPods}).items) {
        if (request.covers(pod->ns()) && isUnschedulable(*pod) &&
            std::ranges::any_of(pod->mounts, [&](const Pod::ClaimMount& mount) {
                return mayHoldItsPod(snapshot, pod->ns(), mount.claim);
            }))
            scan.findings.push_back(stuckClaimFinding(evidence, *pod, request.options));
    }
    if (snapshot.store(resources::volumes.kind).gapIn(resources::volumes.kind, {}))
        return;
    for (const QString& ns : namespacesWithMarks(snapshot))
        if (request.covers(ns))
            addLeftoverMarks(snapshot, ns, scan);
    addRetainedVolumes(snapshot, request, scan);
}

} // namespace unknot
