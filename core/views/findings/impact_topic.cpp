#include "core/views/findings/impact_topic.h"

#include "core/fixes/remedies/retain/remedy.h"
#include "core/fixes/remedies/retire/parts.h"
#include "core/fixes/remedies/retire/remedy.h"

namespace unknot {

namespace {

void nameTopic(const Impact& impact, Topic& topic) {
    if (!impact.deploy.isEmpty()) {
        topic.key = "deploy " + impact.deploy.english();
        topic.title = Text::tr("What if I deploy this?");
        topic.subtitle = impact.deploy;
        return;
    }
    const ObjectId& first = impact.targets.front();
    const bool isDrain = impact.action == Action::Drain;
    topic.key =
        QString(isDrain ? "drain %1 %2" : "impact %1 %2").arg(first.toString(), QString::number(impact.targets.size()));
    topic.ns = first.ns;
    topic.title = isDrain ? Text::tr("What if I drain this?") : Text::tr("What if I delete this?");
    topic.subtitle = impact.targets.size() == 1
                         ? Text(first.label())
                         : Text::tr("%1 and %2 more").with(first.label(), QString::number(impact.targets.size() - 1));
}

} // namespace

Topic topicOf(const Snapshot& snapshot, const Impact& impact) {
    Topic topic{.headline = describe(impact),
                .advice = caveatsOn(impact),
                .diagram = diagramOf(impact),
                .proof = proofOf(impact),
                .warnings = impact.warnings,
                .isAForecast = true};
    nameTopic(impact, topic);
    if (const Text advice = adviceOnLostNodes(impact); !advice.isEmpty())
        topic.advice = Text::join({advice, topic.advice}, " ");
    if (impact.deploy.isEmpty() && impact.action != Action::Drain) {
        const ObjectId& first = impact.targets.front();
        if (!retire::objectionToRetiring(*snapshot.withId(first))) {
            topic.advice = Text::join({Text::tr("Retiring it is an alternative: that deletes it too, but keeps every "
                                                "disk and whatever other objects need."),
                                       topic.advice},
                                      " ");
            topic.offers.push_back(retire::offerFor(first));
        }
    }
    if (const auto offer = retain::offerFor(impact))
        topic.offers.push_back(*offer);
    if (!impact.unread.empty())
        topic.warnings.push_back({"kinds-unread", Text::tr("This leaves out %n kind(s) that could not be read.",
                                                           nullptr, countOf(impact.unread))});
    return topic;
}

Text adviceOnLostNodes(const Impact& impact) {
    if (impact.disksThatAre(VolumeFate::Fate::OutOfReach).empty())
        return {};
    return Text::tr("Retain does not save a local disk whose machine is terminated. To keep that data, evacuate the "
                    "node first, which moves it.");
}

} // namespace unknot
