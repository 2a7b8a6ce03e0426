#include "core/findings/claim_findings.h"

#include "core/claims/diagnosis.h"
#include "core/claims/eligibility.h"
#include "core/claims/storage.h"
#include "core/claims/wait_graph.h"
#include "core/plans/clear_marks_plan.h"

namespace unknot {
namespace {

/// Also if the claim is missing or could not be read: only a claim known to be harmless is ruled out.
bool mayHoldItsPod(const Evidence& evidence, const QString& ns, const QString& claim) {
    const Volume* volume = judgeBound(evidence, ns, claim).volume;
    return volume == nullptr || !volume->requiredNodeAffinity.empty();
}

Finding stuckClaimFinding(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    const UnbindProof proof = proveUnbind(evidence, pod, options);
    const WaitGraph graph(proof);
    Topic topic{.key = "stuck-claim " + pod.id.toString(),
                .title =
                    (graph.cycle().empty() ? Text::tr("%1 is stuck") : Text::tr("%1 is deadlocked")).with(pod.name()),
                .subtitle = Text::join({pod.ns(), verdictName(proof.verdict)}, " · "),
                .headline = describeProblem(proof),
                .advice = describeVerdict(proof),
                .diagram = graph.diagram(proof),
                .proof = proof.links,
                .warnings = proof.warnings};
    if (proof.allowsUnbind())
        topic.remedies.push_back({Remedy::Unbind, pod.ns(), pod.name(), options});
    return {FindingType::StuckClaim, pod.id, proof.verdict, topic};
}

void addLeftoverMarks(const Snapshot& snapshot, const QString& ns, Scan& scan) {
    const PlanRequest request{Remedy::ClearMarks, ns};
    const PlanResult result = planClearMarks(snapshot, request);
    const auto* plan = std::get_if<Plan>(&result);
    if (plan == nullptr || plan->steps.empty())
        return;
    Topic topic{.key = "marks " + ns,
                .title = Text::tr("Leftover marks"),
                .subtitle = ns,
                .headline = Text::tr("Earlier unbinds in namespace %1 left marks on volumes.").with(ns),
                .advice = plan->summary,
                .proof = plan->proof,
                .remedies = {request}};
    for (const Step& step : plan->steps)
        topic.diagram.add({step.object, Text::tr("marked")});
    scan.overviews.push_back(topic);
}

} // namespace

void addClaimFindings(const Snapshot& snapshot, const Evidence& evidence, const ScanRequest& request, Scan& scan) {
    for (const Pod* pod : snapshot.list<Pod>({.pendingPodsOnly = true}).items) {
        if (request.covers(pod->ns()) && isUnschedulable(*pod) &&
            std::ranges::any_of(pod->mounts, [&](const Pod::ClaimMount& mount) {
                return mayHoldItsPod(snapshot, pod->ns(), mount.claim);
            }))
            scan.findings.push_back(stuckClaimFinding(evidence, *pod, request.options));
    }
    for (const QString& ns : namespacesWithMarks(snapshot))
        if (request.covers(ns))
            addLeftoverMarks(snapshot, ns, scan);
}

} // namespace unknot
