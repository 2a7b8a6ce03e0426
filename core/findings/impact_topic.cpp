#include "core/findings/impact_topic.h"

#include "core/ownership/impact.h"
#include "core/remedies/retire/plan.h"
#include "core/remedies/retire/remedy.h"

namespace unknot {

TopicPtr impactTopic(const Snapshot& snapshot, const ObjectId& target) {
    const Object& object = snapshot.named(target.kind.qualified(), target.ns, target.name);
    const Impact impact = impactOfDeleting(OwnershipGraph(snapshot), object, Cascade::Background);
    Topic topic{.key = "impact " + target.toString(),
                .ns = target.ns,
                .title = Text::tr("What if I delete this?"),
                .subtitle = target.label(),
                .headline = impact.describe(),
                .diagram = impact.diagram(),
                .proof = impact.proof()};
    if (const auto objection = retire::objectionToRetiring(snapshot, object)) {
        topic.advice = *objection;
    } else {
        topic.advice = Text::tr("Retiring deletes it too, but spares what others need, and every disk.");
        topic.offers.push_back(retire::offerFor(target));
    }
    if (!impact.unread.empty())
        topic.warnings.push_back({"kinds-unread", Text::tr("This leaves out %n kind(s) that could not be read.",
                                                           nullptr, countOf(impact.unread))});
    return std::make_shared<Topic>(std::move(topic));
}

} // namespace unknot
