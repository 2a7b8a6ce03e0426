#include "core/views/findings/incident.h"

#include "core/fixes/remedies/evacuate/remedy.h"
#include "core/fixes/remedies/move/remedy.h"
#include "core/fixes/remedies/queue/remedy.h"
#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/waits/unbind_deadlock.h"
#include "core/views/findings/why.h"

namespace unknot {

namespace {

const FindingType stuckClaim{"stuck-claim", Text::tr("Stuck pod"), Severity::Outage};
const FindingType stuck{"stuck", Text::tr("Stuck")};
const FindingType fullDisk{"full-disk", Text::tr("Full disk")};

/// Beyond this, each has one line.
constexpr size_t mostInFull = 5;
/// More whole graphs do not fit a window, so then only the chains are drawn, which fold.
constexpr size_t mostSideBySide = 2;

bool mayBeUnbound(const Victim& victim) {
    return victim.diagnosis != nullptr && isUnbindInQuestion(*victim.diagnosis);
}

bool isAMove(const Offer& offer) {
    return offer.request.remedy == &move::remedy();
}

Text adviceToMove() {
    return Text::tr(
        "The disk can be reached, so a move keeps its data. An unbind would start the pod on a new, empty disk.");
}

/// `isInFull` is false where only its words and offers will be shown.
Topic unbindTopic(const Victim& victim, const RuleOptions& options, bool isInFull) {
    const Diagnosis& diagnosis = *victim.diagnosis;
    const UnbindProof& proof = diagnosis.proof;
    const RootCause& first = victim.roots.front();
    const bool isDeadlock = isInFull && !deadlockOf(proof).empty();
    const bool mayEnd = first.cause == Cause::NodeCordoned || isOfADownNode(first.cause); // A cheaper way comes first.
    Topic topic{.ns = proof.pod.ns,
                .title = (isDeadlock ? Text::tr("%1 is deadlocked") : Text::tr("%1 is stuck")).with(proof.pod.name),
                .subtitle = Text::join({proof.pod.ns, verdictInWords(proof.verdict)}, " · "),
                .headline =
                    proof.misPinnedClaims().isEmpty() && !proof.allowsUnbind() ? first.text : diagnosis.problem(),
                .advice = mayEnd && !proof.misPinnedClaims().isEmpty() ? first.advice : diagnosis.advice(),
                .diagram = isInFull ? diagramOf(proof) : Diagram(),
                .proof = diagnosis.otherCauses,
                .warnings = proof.warnings,
                .offers = unbind::offersFrom(diagnosis, options),
                .diagnosis = unbind::requestFor(proof.pod, options),
                .verdict = proof.verdict,
                .countsDown = proof.verdict == Verdict::Waiting};
    if (isInFull)
        topic.proof.insert(topic.proof.end(), proof.links.begin(), proof.links.end());
    for (const RootCause& each : victim.roots) {
        addOffers(topic.offers, each.offers);
        if (each.incident != first.incident)
            topic.proof.push_back(each.asFurtherRoot());
    }
    if (std::ranges::stable_partition(topic.offers, isAMove).begin() != topic.offers.begin()) {
        topic.advice = Text::join({adviceToMove(), topic.advice}, " ");
        for (Offer& offer : topic.offers)
            if (offer.request.remedy == &unbind::remedy() && offer.isSuggested)
                offer.invitation = Text::tr("Start it on an empty disk…");
    }
    return topic;
}

Topic ownTopic(const Victim& victim, const RuleOptions& options, bool isInFull) {
    Topic topic = mayBeUnbound(victim) ? unbindTopic(victim, options, isInFull) : topicOf(victim.object, victim.roots);
    topic.type = victim.diagnosis != nullptr ? &stuckClaim : &stuck;
    if (victim.roots.front().cause == Cause::DiskFull)
        topic.type = &fullDisk;
    if (victim.diagnosis != nullptr)
        topic.unscheduledPod = victim.object;
    return topic;
}

/// The queue stands for its unbinds.
void offerQueue(const std::vector<Victim>& victims, const std::vector<Topic>& own, const ScanRequest& request,
                Topic& topic) {
    std::vector<Offer> unbinds;
    QStringList hindered;
    QString node;
    bool canMove = false;
    for (size_t index = 0; index < victims.size(); ++index) {
        const std::vector<Offer>& offers = own[index].offers;
        const auto offer = std::ranges::find_if_not(offers, isAMove);
        if (!mayBeUnbound(victims[index]) || offer == offers.end() || !offer->isSuggested ||
            offer->request.remedy != &unbind::remedy())
            continue;
        canMove = canMove || offer != offers.begin();
        unbinds.push_back(*offer);
        if (const Diagnosis& diagnosis = *victims[index].diagnosis;
            diagnosis.hindrance || !diagnosis.otherCauses.empty())
            hindered << victims[index].object.name;
        for (const ObjectId& id : victims[index].roots.front().chain)
            node = id.kind == resources::nodes.kind ? id.name : node;
    }
    if (unbinds.size() < 2 || node.isEmpty())
        return;
    const auto extended =
        std::ranges::find_if(unbinds, [](const Offer& each) { return each.request.options.isExtended(); });
    const RuleOptions& options = (extended != unbinds.end() ? *extended : unbinds.front()).request.options;
    if (canMove && victims.front().roots.front().cause == Cause::NodeCordoned)
        topic.offers.push_back(
            {evacuate::requestFor({node}, options), Text::tr("Move all data off %1…").with(node), true});
    topic.offers.push_back(
        queue::offerFor(node, request.namespaces.isEmpty() ? QString() : topic.ns, countOf(unbinds), options));
    topic.advice = Text::join({canMove ? Text::join({adviceToMove(), victims.front().roots.front().rootAdvice}, " ")
                                       : victims.front().roots.front().rootAdvice,
                               Text::tr("The cause is confirmed for %n pod(s). After an unbind, {it|each} starts on a "
                                        "new, empty disk, and its old disk stays on that node.",
                                        nullptr, countOf(unbinds))},
                              " ");
    if (!hindered.isEmpty())
        topic.advice = Text::tr("%1 But these pods would still not run afterwards, and their previews say why: %2.")
                           .with(topic.advice, someOf(hindered));
}

Topic sharedTopic(const std::vector<Victim>& victims, const std::vector<Topic>& own, const ScanRequest& request) {
    constexpr size_t mostOffered = 4;
    const RootCause& first = victims.front().roots.front();
    Topic topic{.type = own.front().type,
                .ns = own.front().ns,
                .advice = own.front().advice,
                .stuckObject = victims.front().object};
    QStringList names;
    for (size_t index = 0; index < victims.size(); ++index) {
        const Topic& each = own[index];
        topic.ns = each.ns == topic.ns ? each.ns : QString();
        topic.countsDown = topic.countsDown || each.countsDown;
        topic.diagram.merge(victims.size() <= mostSideBySide ? each.diagram : victims[index].roots.front().diagram);
        topic.proof.push_back(Link::fails("in-incident", each.headline).on(victims[index].object));
        if (index < mostInFull)
            topic.proof.back().children = each.proof;
        names << victims[index].object.name;
    }
    offerQueue(victims, own, request, topic);
    for (const Topic& each : own) {
        std::vector<Offer> offers = each.offers;
        for (Offer& offer : offers)
            if (offer.request.remedy == &unbind::remedy() && offer.isSuggested)
                offer.invitation = Text::tr("Replace %1's disk…").with(offer.request.name);
        if (topic.offers.size() >= mostOffered)
            std::erase_if(offers, [](const Offer& offer) { return offer.request.remedy != &fence::remedy(); });
        addOffers(topic.offers, offers);
    }
    std::ranges::stable_partition(
        topic.offers, [](const Offer& each) { return isAMove(each) || each.request.remedy == &evacuate::remedy(); });
    // Pods that a fence would free join the queue afterwards.
    const auto isOnItsNode = [](const Victim& each) {
        return each.diagnosis == nullptr && each.object.kind == resources::pods.kind;
    };
    if (std::ranges::any_of(victims, isOnItsNode))
        std::ranges::stable_partition(topic.offers, [](const Offer& each) {
            return each.request.remedy == &fence::remedy() || each.request.remedy == &reattach::remedy();
        });
    topic.title =
        first.cause == Cause::NodeDown && first.incident.kind == resources::nodes.kind
            ? Text::tr("%1 is down").with(first.incident.label())
            : Text::tr("%n object(s) {waits|wait} for %1", nullptr, countOf(victims)).with(first.incident.name);
    topic.subtitle =
        Text::join({topic.ns.isEmpty() ? Text::tr("cluster") : Text(topic.ns), nameOf(first.cause)}, " · ");
    const Text lead = first.cause == Cause::ZoneDown
                          ? Text::tr("Every node of zone %1 is down.").with(first.incident.name)
                          : own.front().headline;
    topic.headline = Text::tr("%1 In all, %n object(s) {waits|wait} for %2: %3.", nullptr, countOf(victims))
                         .with(lead, first.incident.label(), someOf(names));
    return topic;
}

} // namespace

Detected describeIncident(const std::vector<Victim>& victims, const ScanRequest& request) {
    Detected incident{.hasAllOffers = true};
    std::vector<Topic> own;
    Severity worst = Severity::Hygiene;
    for (const Victim& victim : victims) {
        const Topic& topic = own.emplace_back(ownTopic(victim, request.options, own.size() < mostInFull));
        const RootCause& first = victim.roots.front();
        worst = std::min(worst, topic.severity());
        incident.findings.push_back(
            {.object = victim.object,
             .verdict = victim.diagnosis != nullptr ? nameOf(victim.diagnosis->proof.verdict) : QString(),
             .wait = {{topic.type, topic.severity(), first.cause, first.root, topic.headline, topic.advice,
                       first.mismatches, first.error}}});
    }
    incident.topic = victims.size() == 1 ? std::move(own.front()) : sharedTopic(victims, own, request);
    incident.topic.key = "incident " + victims.front().roots.front().incident.toString();
    incident.topic.ownSeverity = worst;
    for (const Victim& victim : victims)
        if (const QDateTime& since = victim.roots.front().since;
            since.isValid() && (!incident.topic.since.isValid() || since < incident.topic.since))
            incident.topic.since = since;
    return incident;
}

} // namespace unknot
