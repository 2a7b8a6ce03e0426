#include "core/fixes/remedies/evacuate/remedy.h"
#include "core/fixes/remedies/move/remedy.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType unfinishedMove{"unfinished-move", Text::tr("Unfinished move"), Severity::Hazard};
const FindingType unfinishedEvacuation{"unfinished-evacuation", Text::tr("Unfinished evacuation"), Severity::Hygiene};

bool hasALivingMover(const Snapshot& snapshot, const MoveMark& mark) {
    return std::ranges::any_of(snapshot.list<Pod>({mark.claim.ns}).items, [&](const Pod* pod) {
        return pod->isLive() && pod->name().startsWith(scaffoldPrefix + mark.id);
    });
}

Detected topicOfMove(const Snapshot& snapshot, const std::vector<MoveMark>& marks) {
    const MoveMark& first = marks.front();
    const Claim* claim = snapshot.find<Claim>(first.claim.ns, first.claim.name).object;
    const bool isUnderWay = hasALivingMover(snapshot, first);
    const bool mayTurnStale = !isUnderWay && claim != nullptr && claim->uid == first.claimUid &&
                              std::ranges::any_of(marks, &MoveMark::isReserved);
    Topic topic{
        .key = "unfinished-move " + first.id,
        .type = &unfinishedMove,
        .ns = first.claim.ns,
        .title = unfinishedMove.label,
        .subtitle = Text::join({first.claim.ns, first.claim.name}, " · "),
        .headline =
            (isUnderWay ? Text::tr("Claim %1 is being moved, or was until a moment ago. Its old disk is kept.")
             : mayTurnStale
                 ? Text::tr("If claim %1 is deleted, its pod starts on stale data. A move of that claim was "
                            "interrupted, and the copy is still reserved for it.")
                 : Text::tr("A move of claim %1 was interrupted, or has not been completed yet. Its old disk is kept."))
                .with(first.claim.name),
        .advice = Text::tr("Finish the move, unless Unknot is still working on it. If no pod can have written to the "
                           "copy, the claim goes back to the old disk. Otherwise it uses the copy."),
        .offers = {{move::requestToFinish(first), Text::tr("Finish the move…"), !isUnderWay}},
        .ownSeverity = mayTurnStale ? Severity::DataAtRisk
                       : isUnderWay ? Severity::Hygiene
                                    : Severity::Hazard};
    for (const MoveMark& mark : marks) {
        const bool isSource = mark.role == MoveMark::Role::Source;
        topic.diagram.connect({mark.claim, mark.volume->id, isSource ? Text::tr("had") : Text::tr("is copied to")});
        topic.proof.push_back(
            Link::holds("move-mark", (isSource ? Text::tr("Volume %1 is the source of a move of claim %2")
                                               : Text::tr("Volume %1 is the target of a move of claim %2"))
                                         .with(mark.volume->name(), mark.claim.name))
                .on(mark.volume->id, "status.phase", mark.volume->phase));
    }
    return {.topic = topic, .findings = {{first.claim}}, .hasAllOffers = true};
}

} // namespace

std::vector<Detected> detect::unfinishedMoves(const Survey& survey) {
    std::map<QString, std::vector<MoveMark>> byMove;
    for (const MoveMark& mark : moveMarksAmong(survey.snapshot.list<Volume>({.only = Only::AnnotatedVolumes}).items))
        if (survey.request.covers(mark.claim.ns))
            byMove[mark.id].push_back(mark);
    std::vector<Detected> found;
    found.reserve(byMove.size());
    for (const auto& [id, marks] : byMove)
        found.push_back(topicOfMove(survey.snapshot, marks));
    return found;
}

std::vector<Detected> detect::unfinishedEvacuations(const Survey& survey) {
    std::map<QString, std::vector<const Node*>> byRequest;
    for (const Node* node : survey.snapshot.list<Node>().items)
        if (const auto request = node->annotations.isEmpty() ? std::nullopt : evacuate::storedOn(*node))
            byRequest[request->name].push_back(node);
    std::vector<Detected> found;
    for (const auto& [name, nodes] : byRequest) {
        QStringList names; // Some may have been terminated.
        std::ranges::transform(nodes, std::back_inserter(names), &Node::name);
        PlanRequest request = evacuate::storedOn(*nodes.front()).value_or(PlanRequest());
        request.name = names.join(',');
        PlanRequest abandoning = evacuate::requestFor(names, {});
        abandoning.arguments[evacuate::abandonKey] = {"true"};
        Topic topic{
            .key = "unfinished-evacuation " + name,
            .type = &unfinishedEvacuation,
            .title = unfinishedEvacuation.label,
            .subtitle = someOf(names),
            .headline = Text::tr("These nodes may still hold data, because their evacuation has not ended: %1.")
                            .with(someOf(names)),
            .advice = Text::tr(
                "Do not terminate them yet. Unless Unknot is still working on them, go on with the evacuation."),
            .offers = {{request, Text::tr("Resume the evacuation…"), true},
                       {abandoning, Text::tr("Abandon the evacuation…")}}};
        for (const Node* node : nodes) {
            topic.diagram.add({node->id, node->cordoned ? Text::tr("cordoned") : Text()});
            topic.proof.push_back(
                Link::holds("evacuating",
                            Text::tr("Node %1 has Unknot's annotation for an evacuation").with(node->name()))
                    .on(node->id));
        }
        found.push_back({.topic = topic, .findings = {{nodes.front()->id}}, .hasAllOffers = true});
    }
    return found;
}

} // namespace unknot
