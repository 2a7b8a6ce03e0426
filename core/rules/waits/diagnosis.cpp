#include "core/rules/waits/diagnosis.h"

#include "core/model/overlay.h"
#include "core/model/snapshot.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/maker.h"
#include "core/rules/claims/outlook.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot {
namespace {

/// For hints, which must not cost the reads that the standard rules never make: all pods, all kinds or a dry run.
Overlay withoutListingAllPods(const Evidence& evidence) {
    Overlay frugal(evidence);
    frugal.withhold([](const Question& question) {
        if (std::holds_alternative<GetSurroundings>(question) || std::holds_alternative<DryRun>(question))
            return true;
        const auto* list = std::get_if<ListObjects>(&question);
        return list != nullptr && list->resource.kind == resources::pods.kind && list->query.ns.isEmpty() &&
               list->query.node.isEmpty() && list->query.labels.requirements.empty() &&
               list->query.only != Only::PendingPods;
    });
    return frugal;
}

std::vector<Link> findOtherCauses(WaitSearch& search, const Pod& pod, const RuleOptions& options) {
    std::vector<Link> found;
    if (!isUnschedulable(pod))
        return found;
    if (const Application* application = applicationOf(pod, options.applications);
        application != nullptr && Maker::of(pod) == nullptr)
        found.push_back(
            Link::fails("own-operator",
                        Text::tr("%1 belongs to %2, not to a StatefulSet").with(pod.name(), application->name))
                .on(pod.id, "metadata.ownerReferences")
                .advising(application->advice()));
    for (const Chain& chain : search.chainsFrom({Aim::of(pod)})) {
        const bool onlyQuotes = chain.cause == Cause::Other && chain.root == pod.id;
        if (mayTakeAnUnbind(chain.cause) || chain.cause == Cause::Unknown || !chain.isAFinding || onlyQuotes)
            continue;
        found.push_back({nameOf(chain.cause), Truth::Fails, chain.statement, chain.root});
        found.back().advice = chain.last->advice;
    }
    return found;
}

std::vector<RuleOptions> findAlternatives(UnbindProver& prover, const Pod& pod, RuleOptions options) {
    options.rules = Rules::Extended;
    if (prover.seesAWideOutage(pod, options))
        return {};
    const UnbindProof extended = prover.prove(pod, options);
    if (extended.verdict == Verdict::Proven)
        return {options};
    std::vector<RuleOptions> alternatives;
    for (const MisPin& own : extended.ownClaims) {
        options.chosenClaims = {own.claim.name};
        if (own.isSplit && prover.prove(pod, options).verdict == Verdict::Proven)
            alternatives.push_back(options);
    }
    return alternatives;
}

} // namespace

Diagnoser::Diagnoser(const Evidence& evidence, WaitSearch& search)
    : m_evidence(evidence), m_search(search), m_frugal(withoutListingAllPods(evidence)) {}

Diagnosis diagnose(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    const Overlay frugal = withoutListingAllPods(evidence);
    WaitSearch search(frugal, options);
    return Diagnoser(evidence, search).diagnose(pod, options);
}

Diagnosis Diagnoser::diagnose(const Pod& pod, const RuleOptions& options) {
    const Evidence& evidence = m_evidence;
    Diagnosis diagnosis{.proof = m_prover.prove(pod, options)};
    if (diagnosis.proof.verdict == Verdict::Proven)
        for (const Link& link : proveReplaceable(evidence, pod, diagnosis.proof.lostClaims()))
            if (link.truth == Truth::Fails)
                diagnosis.otherCauses.push_back(link);
    if (diagnosis.proof.allowsUnbind())
        return diagnosis;
    diagnosis.otherCauses = findOtherCauses(m_search, pod, options);
    if (diagnosis.proof.verdict == Verdict::Deferred || diagnosis.proof.verdict == Verdict::Unproven ||
        (diagnosis.proof.verdict == Verdict::NotEligible && Maker::operatorOf(pod) != nullptr))
        diagnosis.alternatives = findAlternatives(m_frugalProver, pod, options);
    return diagnosis;
}

void Diagnoser::lookAhead(const Pod& pod, Diagnosis& diagnosis) {
    const bool lacksItsSet = statefulSetOf(pod) != nullptr && findStatefulSetOf(m_evidence, pod) == nullptr;
    if (diagnosis.proof.verdict != Verdict::Proven || !diagnosis.otherCauses.empty() || lacksItsSet)
        return;
    WaitContext& context = m_search.context();
    Doubts doubts;
    const UnbindOutlook outlook = judgeOutlook(context.evidence, pod, diagnosis.proof, context.scheduler(), doubts);
    if (outlook.refusal)
        diagnosis.otherCauses.push_back(*outlook.refusal);
    else if (const auto failing = std::ranges::find(outlook.links, Truth::Fails, &Link::truth);
             failing != outlook.links.end())
        diagnosis.hindrance = *failing;
}

Diagnosis explain(const Evidence& evidence, const Pod& pod, const RuleOptions& options) {
    const Overlay frugal = withoutListingAllPods(evidence);
    WaitSearch search(frugal, options);
    Diagnoser diagnoser(evidence, search);
    Diagnosis diagnosis = diagnoser.diagnose(pod, options);
    diagnoser.lookAhead(pod, diagnosis);
    if (pod.nodeName.isEmpty())
        diagnosis.nodes = fitOnEachNode(frugal, pod);
    return diagnosis;
}

Text Diagnosis::problem() const {
    if (otherCauses.empty() || !proof.misPinnedClaims().isEmpty())
        return describeProblem(proof);
    return Text::tr("%1 cannot start. %2.").with(proof.pod.name, otherCauses.front().statement);
}

Text Diagnosis::advice() const {
    if (proof.allowsUnbind() && !otherCauses.empty())
        return Text::tr("The cause is confirmed, but the fix would be refused: %1. %2")
            .with(otherCauses.front().statement, otherCauses.front().advice);
    if (hindrance)
        return Text::tr("The cause is confirmed, but the fix may give up the disk for nothing, because the pod may "
                        "still not start. %1. Solve that first.")
            .with(hindrance->statement);
    if (!alternatives.empty() && alternatives.front().chosenClaims.isEmpty())
        return Text::tr("%1 The extended rules do confirm the cause in this case.").with(describeVerdict(proof));
    if (!alternatives.empty())
        return Text::tr("No single node reaches all of the pod's disks. The extended rules allow an unbind once you "
                        "choose the claim to give up, which then starts with an empty disk.");
    if (!otherCauses.empty() && proof.misPinnedClaims().isEmpty())
        return Text::tr("Unknot will not unbind this pod. %1").with(otherCauses.front().advice);
    return describeVerdict(proof);
}

} // namespace unknot
