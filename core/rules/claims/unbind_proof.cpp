#include "core/rules/claims/unbind_proof.h"

#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/redpanda.h"

namespace unknot {
namespace {

std::vector<ClaimRecord> findGivenUp(const Evidence& evidence, const Pod& pod) {
    std::vector<ClaimRecord> result;
    for (const Volume* volume : markedVolumes(evidence).items)
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            // An unsettled mark means that the claim with the recorded UID is gone or Terminating.
            if (mark.claim && mark.isForOwnClaimOf(pod) && judgeSettled(evidence, mark).truth == Truth::Fails)
                result.push_back({mark.claim->name, mark.claim->uid, volume->name(), mark.prefix});
    return result;
}

/// A claim that is already Terminating under its mark is no longer one to give up.
void dropGivenUp(UnbindProof& proof) {
    std::erase_if(proof.ownClaims, [&](const MisPin& own) {
        return own.volume && std::ranges::any_of(proof.givenUp, [&](const ClaimRecord& claim) {
                   return claim.name == own.claim.name && claim.volume == own.volume->name;
               });
    });
}

QStringList companionsOf(const Evidence& evidence, const Pod& pod, const UnbindProof& proof) {
    QStringList names;
    if (isReplacedWhole(pod))
        for (const MisPin& own : proof.ownClaims)
            if (const Claim* claim = evidence.find<Claim>(pod.ns(), own.claim.name).object;
                claim != nullptr && !own.isProven() && !(claim->terminating && claim->isUnbound()))
                names << own.claim.name;
    return names;
}

bool isResumable(const UnbindProof& proof) {
    const auto mayBeMisPinned = [](const MisPin& own) { return own.isProven() || own.link.restsOnUnread(); };
    return !proof.givenUp.empty() && std::ranges::none_of(proof.ownClaims, mayBeMisPinned);
}

Link interruptionLink(const UnbindProof& proof) {
    const ClaimRecord& first = proof.givenUp.front();
    return Link::holds("interrupted", Text::tr("An unfinished unbind already gave up claim %1, and no remaining claim "
                                               "is shown to tie the pod to a node that it cannot use")
                                          .with(first.name))
        .on(resources::volumes.id({}, first.volume), "metadata.annotations[" + first.markPrefix + marks::claim + ']',
            first.mark(proof.pod.ns));
}

} // namespace

QString nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Resumable:
        return "resumable";
    case Verdict::NotEligible:
        return "not-eligible";
    case Verdict::Waiting:
        return "waiting";
    case Verdict::Deferred:
        return "deferred";
    case Verdict::Unproven:
        return "unproven";
    case Verdict::Proven:
        return "proven";
    }
    return {};
}

QStringList UnbindProof::misPinnedClaims() const {
    QStringList names;
    for (const MisPin& own : ownClaims)
        if (own.isProven())
            names << own.claim.name;
    return names;
}

QStringList UnbindProof::lostClaims() const {
    const QStringList misPinned = misPinnedClaims();
    return misPinned.isEmpty() ? QStringList() : companions + misPinned;
}

std::shared_ptr<const UnbindProver::GroupGates> UnbindProver::gatesOf(const Pod& pod, const RuleOptions& options) {
    const bool isBroker = redpanda::isBroker(pod);
    auto& known = m_groups[{Group::recipeOf(pod), isBroker, options.rules, options.chosenClaims}];
    if (known && known->members.contains(pod.id))
        return known;
    if (isBroker && !m_brokers.contains(options.rules))
        m_brokers.emplace(options.rules, BrokerPins::of(m_evidence, options));
    const Group group = Group::of(m_evidence, pod);
    std::set<ObjectId> members;
    for (const Pod* member : group.pods.items)
        members.insert(member->id);
    const GateInput input{m_evidence, pod, group, options};
    auto made = std::make_shared<const GroupGates>(
        GroupGates{group, std::move(members),
                   judgeMultiNodeGate(input, isBroker ? &m_brokers.at(options.rules) : nullptr, m_downZones),
                   UnboundClaims(input, m_deleted)});
    if (!group.hasStray) // Or the others would count a pod that their group does not list.
        known = made;
    return made;
}

UnbindProof proveUnbind(const Evidence& evidence, const Pod& pod, const RuleOptions& options,
                        const QStringList& deletedByThisRun) {
    return UnbindProver(evidence, deletedByThisRun).prove(pod, options);
}

UnbindProof UnbindProver::prove(const Pod& pod, const RuleOptions& options) {
    const Evidence& evidence = m_evidence;
    const std::shared_ptr<const GroupGates> gates = gatesOf(pod, options);
    const GateInput input{evidence, pod, gates->group, options};
    UnbindProof proof{.pod = pod.id, .verdict = Verdict::Proven};
    proof.stuckSince = pod.unscheduled ? pod.unscheduled->since : QDateTime();
    proof.freesVolumes = options.allowRebinding;
    proof.givenUp = findGivenUp(evidence, pod);
    proof.ownClaims = judgeMisPins(evidence, pod, options);
    dropGivenUp(proof);
    proof.companions = companionsOf(evidence, pod, proof);
    proof.unboundClaims = gates->unbound.shownFor(pod);
    proof.exemptClaims = gates->unbound.exempt();

    // The first line that applies decides. The rest are still shown, so that the user sees all that is in the way.
    const auto decide = [&](const Link& link, Verdict verdict) {
        if (proof.decidingLink)
            return false;
        proof.decidingLink = link;
        proof.verdict = verdict;
        return true;
    };
    const auto demand = [&](Link given, Verdict otherwise) {
        const Link& link = proof.links.emplace_back(std::move(given));
        return !link.isTrue() && decide(link, otherwise);
    };
    if (isResumable(proof)) {
        proof.links.push_back(interruptionLink(proof));
        decide(proof.links.back(), Verdict::Resumable);
    }
    proof.stuck = judgeStuck(pod, options);
    Link longEnough = judgeStuckLongEnough(pod, options, evidence.now());
    longEnough.purpose =
        Text::tr("It can be normal for a pod to wait a short while, and that is no reason to give up a disk.");
    // Once a claim is gone, the scheduler words the pod's trouble anew. That is this unbind's own doing.
    const bool isUntouched = m_deleted.isEmpty();
    if (isUntouched)
        demand(proof.stuck, Verdict::NotEligible);
    if (const Maker* maker = Maker::operatorOf(pod))
        demand(maker->judgeExpendable(evidence, pod), Verdict::NotEligible);
    demand(judgeSelected(pod, options), Verdict::NotEligible);
    if (isUntouched)
        demand(longEnough, Verdict::Waiting);

    // The mis-pin decides last, but it is the cause, so it is shown before the gates.
    Link misPinned = judgeAnyMisPinned(pod, proof.ownClaims);
    misPinned.role = Link::Role::Cause;
    misPinned.purpose = Text::tr(
        "This checks the cause. Kubernetes cannot move a local disk, so on another node the pod needs a new one.");
    proof.links.push_back(misPinned);
    for (GateResult& result :
         std::array{judgeInFlightGate(input), judgePauseGate(input), gates->multiNode,
                    gates->unbound.judge(gates->group, proof.unboundClaims), judgeFreedVolumeGate(input)}) {
        if (demand(std::move(result.link), Verdict::Deferred))
            proof.gate = result.gate;
        proof.warnings.insert(proof.warnings.end(), result.warnings.begin(), result.warnings.end());
    }
    if (!misPinned.isTrue())
        decide(misPinned, Verdict::Unproven);

    const auto holder = std::ranges::find_if(proof.unboundClaims,
                                             [](const UnboundClaim& unbound) { return !unbound.exemption.isTrue(); });
    if (proof.gate == Gate::Rebinding && holder != proof.unboundClaims.end())
        proof.gatingClaim = holder->claim.name;
    return proof;
}

} // namespace unknot
