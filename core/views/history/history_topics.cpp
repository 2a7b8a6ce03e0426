#include "core/views/history/history_topics.h"

namespace unknot {

namespace {

const FindingType loss{"loss", Text::tr("Data lost"), Severity::DataAtRisk};
const FindingType recovery{"recovery", Text::tr("Not over yet")};

constexpr size_t mostShown = 100;

Topic topicOfLoss(const ClusterChange& change) {
    const bool isErased = change.type == ClusterChange::Type::VolumeErased;
    Topic topic{.key = change.id,
                .type = &loss,
                .ns = change.claim.ns,
                .title = change.title,
                .subtitle = change.claim.ns,
                .headline = change.text,
                .advice = Text::tr("Check whether the application still has this data on other replicas, or restore it "
                                   "from a backup. This entry stays until you acknowledge it."),
                .proof = {Link::fails("seen", Text::tr("Unknot saw this at %1").with(timeInWords(change.time)))},
                .since = change.time};
    topic.diagram.add({change.object, isErased ? Text::tr("erased") : Text::tr("empty"), Diagram::NodeStyle::Hazard});
    topic.diagram.connect({change.object, change.claim, isErased ? Text::tr("belonged to") : Text::tr("mounts")});
    return topic;
}

Topic topicOfRecovery(const Incident& incident) {
    Text down = incident.whatIsStillDown();
    if (down.isEmpty())
        down = Text::join(incident.leftToDo, " ");
    Topic topic{.key = incident.topicKey(),
                .type = &recovery,
                .ns = incident.ns,
                .title = incident.title,
                .subtitle = Text::tr("not over yet"),
                .headline = down.isEmpty() ? Text::tr("Unknot cannot tell yet whether this is over.") : down,
                .advice = Text::tr("It began like this: %1").with(incident.cause),
                .ownSeverity = incident.severity,
                .since = incident.began};
    topic.diagram.add({incident.root});
    for (const Downtime& each : incident.downtimes) {
        if (!each.lasts() || topic.proof.size() == mostShown)
            continue;
        topic.proof.push_back(
            Link::fails("down", Text::tr("%1 has been down since %2").with(each.pod.name, timeInWords(each.from)))
                .on(each.pod));
        topic.diagram.add({each.pod, Text::tr("down"), Diagram::NodeStyle::Endangered});
    }
    return topic;
}

} // namespace

bool isALoss(const Topic& topic) {
    return topic.type == &loss;
}

int HistoryTopics::claimsWithLosses() const {
    std::set<ObjectId> claims;
    for (const TopicPtr& topic : losses)
        claims.insert(topic->diagram.edges().front().to);
    return countOf(claims);
}

HistoryTopics HistoryTopics::of(const History& history, const ScanRequest& request) {
    HistoryTopics topics;
    for (auto each = history.changes.rbegin(); each != history.changes.rend(); ++each)
        if (history.isRed(*each) && request.covers(each->claim.ns) && topics.losses.size() < mostShown)
            topics.losses.push_back(std::make_shared<const Topic>(topicOfLoss(*each)));
    for (const Incident& each : history.followed)
        if (each.lasts() && each.presentKeys.isEmpty() && request.covers(each.ns) &&
            topics.recoveries.size() < mostShown)
            topics.recoveries.push_back(std::make_shared<const Topic>(topicOfRecovery(each)));
    return topics;
}

} // namespace unknot
