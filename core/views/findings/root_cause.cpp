#include "core/views/findings/root_cause.h"

#include "core/fixes/remedies/move/remedy.h"
#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/rules/claims/eligibility.h"
#include "core/rules/waits/providers.h"
#include "core/rules/waits/unbind_deadlock.h"

namespace unknot {

namespace {

Text leadFor(const Aim& aim) {
    const Pod* pod = aim.as<Pod>(Goal::Work);
    if (aim.goal == Goal::Drain)
        return Text::tr("%1 cannot be drained.").with(aim.id.label());
    if (aim.goal == Goal::Disappear)
        return Text::tr("%1 stays Terminating.").with(aim.id.label());
    if (aim.object == nullptr)
        return Text::tr("%1 is missing.").with(aim.id.name);
    if (pod != nullptr)
        return (pod->phase == u"Pending" ? Text::tr("%1 cannot start.") : Text::tr("%1 is down.")).with(pod->name());
    return Text::tr("%1 is stuck.").with(aim.id.label());
}

Severity severityOf(const Chain& chain) {
    const Aim& start = chain.waits.front()->waiter;
    const Kind& kind = start.id.kind;
    const OwnerReference* owner = start.object != nullptr ? start.object->controller() : nullptr;
    const bool isReplacedOnlyAfter = owner != nullptr && owner->kind == resources::statefulSets.kind;
    const ReplicaStatus* replicaStatus =
        kind == resources::deployments.kind && start.object != nullptr ? replicaStatusOf(*start.object) : nullptr;
    // Its pods run, though it owns a claim that is nearly full or does not grow.
    const bool reachesAPod =
        std::ranges::any_of(chain.waits, [](const Wait* each) { return each->waiter.id.kind == resources::pods.kind; });
    if (!reachesAPod && (chain.cause == Cause::DiskFull || chain.cause == Cause::ResizeStuck))
        return Severity::Hazard;
    // The old pods serve.
    if (chain.cause == Cause::RolloutDeadlock ||
        (replicaStatus != nullptr && replicaStatus->made >= replicaStatus->wanted && replicaStatus->hasFailed()))
        return Severity::Hazard;
    if (kind == resources::pods.kind && (start.goal == Goal::Work || isReplacedOnlyAfter || isOfADownNode(chain.cause)))
        return Severity::Outage;
    if (start.goal == Goal::Work &&
        (kind.group == u"apps" || kind.group == u"batch" || kind == resources::replicationControllers.kind))
        return Severity::Outage;
    if (chain.endangersData)
        return Severity::DataAtRisk;
    return start.goal == Goal::Disappear || kind == resources::claims.kind ? Severity::Hygiene : Severity::Hazard;
}

/// Saving the data comes before anything that lets the deletion go on.
void putDoomedClaimsFirst(const Chain& chain, RootCause& told) {
    if (chain.doomedClaims.empty())
        return;
    QStringList names;
    for (const Claim* claim : chain.doomedClaims)
        names << claim->name();
    told.text = Text::join({Text::tr("When this deletion ends, the data of %n claim(s) is erased: %1.", nullptr,
                                     countOf(chain.doomedClaims))
                                .with(someOf(names)),
                            told.text},
                           " ");
    told.advice = Text::join({Text::tr("To keep that data, set its volumes to Retain first."), told.advice}, " ");
}

} // namespace

bool isUnbindInQuestion(const Diagnosis& diagnosis) {
    return diagnosis.proof.allowsUnbind() || !diagnosis.alternatives.empty() ||
           (diagnosis.proof.stuck.isTrue() && !diagnosis.proof.misPinnedClaims().isEmpty());
}

void addOffers(std::vector<Offer>& offers, const std::vector<Offer>& more) {
    const auto isThere = [&](const PlanRequest& request) {
        return std::ranges::any_of(offers, [&](const Offer& each) {
            return each.request.hasSameAimAs(request) && each.request.arguments == request.arguments &&
                   each.request.options.chosenClaims == request.options.chosenClaims;
        });
    };
    for (const Offer& offer : more)
        if (!isThere(offer.request))
            offers.push_back(offer);
}

const Diagnosis& Explainer::diagnosisOf(const Pod& pod) {
    const auto [entry, isNew] = m_diagnoses.try_emplace(pod.id);
    if (isNew) {
        entry->second = m_diagnoser.diagnose(pod, m_options);
        m_diagnoser.lookAhead(pod, entry->second);
    }
    return entry->second;
}

void Explainer::addUnbind(const Chain& chain, RootCause& told) {
    const Pod* pod = chain.last->waiter.as<Pod>(Goal::Work);
    if (pod == nullptr || !isUnschedulable(*pod) || !mayTakeAnUnbind(chain.cause))
        return;
    const Diagnosis& diagnosis = diagnosisOf(*pod);
    if (!isUnbindInQuestion(diagnosis)) {
        // An operator's own procedure, or why its node does not count as lost.
        if (!diagnosis.proof.stuck.isTrue() || chain.cause != Cause::DisksApart)
            told.advice = Text::join({told.advice, diagnosis.advice()}, " ");
        return;
    }
    told.advice =
        Text::tr("%1 An unbind would give %2 an empty disk. %3").with(told.advice, pod->name(), diagnosis.advice());
    addOffers(told.offers, move::offersFor(m_search.context().evidence, diagnosis, m_options));
    addOffers(told.offers, unbind::offersFrom(diagnosis, m_options));
    if (told.cycle.empty())
        told.cycle = deadlockOf(diagnosis.proof);
}

/// A chain has the severity of the worst thing that it holds up.
bool Explainer::holdsUpAPod(const Chain& chain) {
    const Evidence& evidence = m_search.context().evidence;
    const Aim& start = chain.waits.front()->waiter;
    const auto* attachment = start.as<Attachment>(start.goal);
    const Volume* volume =
        attachment != nullptr ? evidence.find<Volume>({}, attachment->volume).object : start.as<Volume>(start.goal);
    const ObjectId claim =
        volume != nullptr ? resources::claims.id(volume->claimRef.ns, volume->claimRef.name) : start.id;
    if (claim.kind != resources::claims.kind || claim.name.isEmpty())
        return false;
    const auto hasThatRoot = [&](const Chain& each) { return each.root == chain.root && each.hasLasted; };
    return std::ranges::any_of(evidence.list<Pod>({.ns = claim.ns, .claim = claim.name}).items, [&](const Pod* pod) {
        return pod->isLive() && !pod->ready && std::ranges::any_of(m_search.chainsFrom({Aim::of(*pod)}), hasThatRoot);
    });
}

RootCause Explainer::explain(const Chain& chain) {
    RootCause told{chain.cause, severityOf(chain), chain.root, chain.incident, chain.objects, chain.cycle};
    if (told.severity > Severity::DataAtRisk && holdsUpAPod(chain))
        told.severity = Severity::Outage;
    const Text statement = Text::tr("%1.").with(chain.statement);
    const Wait& first = *chain.waits.front();
    const bool saysItAll =
        chain.last == &first && first.waiter.id.kind != resources::pods.kind && first.waiter.goal != Goal::Drain;
    told.text = saysItAll ? statement : Text::join({leadFor(first.waiter), statement}, " ");
    std::vector<Text> advice;
    if (!chain.last->advice.isEmpty())
        advice.push_back(chain.last->advice);
    for (const Wait* wait : chain.waits) {
        told.proof.push_back(wait->proof());
        if (!wait->caution.isEmpty())
            advice.push_back(wait->caution);
    }
    told.advice = told.rootAdvice = Text::join(advice, " ");
    told.diagram = diagramOf(chain);
    told.since = chain.since;
    // A fence makes the pods anew, and their trouble is as old as before.
    if (isOfADownNode(chain.cause) && chain.root.kind == resources::nodes.kind)
        if (const Node* node = m_search.context().evidence.find<Node>({}, chain.root.name).object;
            node != nullptr && node->readySince().isValid())
            told.since = node->readySince();
    told.mismatches = chain.last->mismatches;
    told.error = chain.last->error;
    addOffers(told.offers, m_offers.offersFor(chain, m_options));
    addUnbind(chain, told);
    if (told.severity != Severity::DataAtRisk)
        return told;
    putDoomedClaimsFirst(chain, told);
    if (chain.cause == Cause::HeldByPod && chain.root.kind == resources::pods.kind)
        if (const Pod* pod = m_search.context().evidence.find<Pod>(chain.root.ns, chain.root.name).object;
            pod != nullptr && !pod->hasFinished())
            told.title = Text::tr("%1 loses its data at its next restart").with(pod->name());
    return told;
}

std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options) {
    std::vector<Offer> offers;
    for (const Link& cause : diagnosis.otherCauses)
        addOffers(offers, offersFor(evidence, {cause.object.value_or(diagnosis.proof.pod)}));
    addOffers(offers, offersFor(evidence, {diagnosis.proof.pod}));
    addOffers(offers, move::offersFor(evidence, diagnosis, options));
    std::ranges::move(unbind::offersFrom(diagnosis, options), std::back_inserter(offers));
    return offers;
}

} // namespace unknot
