#include "core/views/findings/impact_topic.h"

#include "core/fixes/remedies/retire/parts.h"
#include "core/fixes/remedies/retire/remedy.h"
#include "core/rules/consequences/impact.h"

namespace unknot {

TopicPtr impactTopic(const Snapshot& snapshot, Action action, const std::vector<ObjectId>& targets,
                     const ImpactOptions& options) {
    Objects objects;
    for (const ObjectId& id : targets)
        objects.push_back(&snapshot.named(id.kind.qualified(), id.ns, id.name));
    const Impact impact = impactOf(OwnershipGraph(snapshot), action, objects, options);
    const ObjectId& first = targets.front();
    const bool isDrain = action == Action::Drain;
    Topic topic{
        .key = QString(isDrain ? "drain %1 %2" : "impact %1 %2").arg(first.toString(), QString::number(targets.size())),
        .ns = first.ns,
        .title = isDrain ? Text::tr("What if I drain this?") : Text::tr("What if I delete this?"),
        .subtitle = targets.size() == 1
                        ? Text(first.label())
                        : Text::tr("%1 and %2 more").with(first.label(), QString::number(targets.size() - 1)),
        .headline = describe(impact),
        .advice = caveatsOn(impact),
        .diagram = diagramOf(impact),
        .proof = proofOf(impact),
        .warnings = impact.warnings,
        .isAForecast = true};
    if (!isDrain && !retire::objectionToRetiring(*objects.front())) {
        topic.advice = Text::join(
            {Text::tr("Retiring deletes it too, but spares what others need, and every disk."), topic.advice}, " ");
        topic.offers.push_back(retire::offerFor(first));
    }
    if (!impact.unread.empty())
        topic.warnings.push_back({"kinds-unread", Text::tr("This leaves out %n kind(s) that could not be read.",
                                                           nullptr, countOf(impact.unread))});
    return std::make_shared<Topic>(std::move(topic));
}

} // namespace unknot
