#include "core/claims/eligibility.h"
#include "core/claims/storage.h"
#include "core/claims/unbind_waits.h"
#include "core/claims/verdict_wording.h"
#include "core/findings/detector.h"
#include "core/remedies/unbind/remedy.h"

namespace unknot {

namespace {

const FindingType stuckClaim{"stuck-claim", Text::tr("Stuck pod"), FindingType::Harm::Outage};

/// Also if the claim is missing or could not be read: only a claim known to be harmless is ruled out.
bool mayHoldItsPod(const Evidence& evidence, const QString& ns, const QString& claim) {
    const Volume* volume = judgeBound(evidence, ns, claim).volume;
    return volume == nullptr || !volume->requiredNodeAffinity.empty();
}

Detected diagnoseStuckPod(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    const Diagnosis diagnosis = diagnose(evidence, pod, options);
    const UnbindProof& proof = diagnosis.proof;
    const bool isDeadlock = !waitsOf(proof).cycleThrough(pod.id).empty();
    Topic topic{.key = "stuck-claim " + pod.id.toString(),
                .type = &stuckClaim,
                .ns = pod.ns(),
                .title = (isDeadlock ? Text::tr("%1 is deadlocked") : Text::tr("%1 is stuck")).with(pod.name()),
                .subtitle = Text::join({pod.ns(), verdictInWords(proof.verdict)}, " · "),
                .headline = diagnosis.problem(),
                .advice = diagnosis.advice(),
                .diagram = diagramOf(proof),
                .proof = diagnosis.otherCauses,
                .warnings = proof.warnings,
                .offers = unbind::offersFrom(diagnosis, options),
                .diagnosis = unbind::requestFor(pod.id, options),
                .unscheduledPod = pod.id,
                .countsDown = proof.verdict == Verdict::Waiting};
    topic.proof.insert(topic.proof.end(), proof.links.begin(), proof.links.end());
    return {std::move(topic), {{pod.id, nameOf(proof.verdict)}}, diagnosis.roots()};
}

} // namespace

std::vector<Detected> detect::stuckClaims(const Survey& survey) {
    std::vector<Detected> found;
    for (const Pod* pod : survey.snapshot.list<Pod>({.only = Only::PendingPods}).items) {
        const auto mayHoldIt = [&](const Pod::ClaimMount& mount) {
            return mayHoldItsPod(survey.snapshot, pod->ns(), mount.claim);
        };
        if (survey.request.covers(pod->ns()) && isUnschedulable(*pod) && std::ranges::any_of(pod->mounts, mayHoldIt))
            found.push_back(diagnoseStuckPod(survey.claimEvidence, *pod, survey.request.options));
    }
    return found;
}

} // namespace unknot
