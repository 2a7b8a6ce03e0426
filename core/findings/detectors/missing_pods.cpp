#include "core/claims/marks.h"
#include "core/findings/detector.h"
#include "core/scheduling/missing_pod.h"

namespace unknot {

namespace {

const FindingType missingPod{"missing-pod", Text::tr("Missing pod"), FindingType::Harm::Outage};

/// The claims that an unbind has given up, and that have not settled.
std::set<ObjectId> claimsInFlight(const Snapshot& snapshot) {
    std::set<ObjectId> claims;
    for (const Volume* volume : snapshot.list<Volume>({.only = Only::AnnotatedVolumes}).items)
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            if (mark.claim)
                claims.insert(resources::claims.id(mark.claim->ns, mark.claim->name));
    return claims;
}

Detected describeMissing(const StatefulSet& set, const ObjectId& pod, const Link& why) {
    Topic topic{.key = "missing-pod " + pod.toString(),
                .type = &missingPod,
                .ns = pod.ns,
                .title = Text::tr("%1 is missing").with(pod.name),
                .subtitle = pod.ns,
                .headline =
                    Text::tr("StatefulSet %1 has not created %2. %3.").with(set.name(), pod.name, why.statement),
                .advice = why.advice,
                .proof = {why}};
    topic.diagram.add({pod, Text::tr("missing"), Diagram::NodeStyle::Hazard});
    topic.diagram.connect({set.id, pod, Text::tr("owns"), Diagram::EdgeStyle::Owns});
    if (why.object && *why.object != set.id)
        topic.diagram.connect({pod, *why.object, Text::tr("waits for"), Diagram::EdgeStyle::Waits});
    return {std::move(topic), {{pod}}};
}

} // namespace

/// Any rollout has a pod missing for a moment. So it takes an unbind that is under way, or a quota that is in the way.
std::vector<Detected> detect::missingPods(const Survey& survey) {
    constexpr int mostOrdinals = 10'000;
    const Snapshot& snapshot = survey.snapshot;
    const std::set<ObjectId> inFlight = claimsInFlight(snapshot);
    std::vector<Detected> found;
    for (const StatefulSet* set : snapshot.list<StatefulSet>().items) {
        if (set->terminating || !survey.request.covers(set->ns()))
            continue;
        for (int index = 0; index < std::min(set->replicas, mostOrdinals); ++index) {
            const QString name = set->name() + '-' + QString::number(qint64(set->firstOrdinal) + index);
            if (!snapshot.find<Pod>(set->ns(), name).isAbsent())
                continue;
            const Link why = judgeMissingPod(snapshot, *set, name);
            const bool wasUnbound = std::ranges::any_of(set->claimTemplates, [&](const QString& each) {
                return inFlight.contains(resources::claims.id(set->ns(), each + '-' + name));
            });
            if (wasUnbound || (why.object && why.object->kind == resources::quotas.kind))
                found.push_back(describeMissing(*set, resources::pods.id(set->ns(), name), why));
            if (set->orderedReady)
                break;
        }
    }
    return found;
}

} // namespace unknot
