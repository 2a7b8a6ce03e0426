#include "core/views/findings/why.h"

namespace unknot {

namespace {

Text titleOf(const ObjectId& object, const RootCause& first) {
    if (!first.title.isEmpty())
        return first.title;
    if (object.kind == resources::nodes.kind && first.chain.size() == 1 &&
        (isOfADownNode(first.cause) || first.cause == Cause::Other))
        return (isOfADownNode(first.cause) ? Text::tr("%1 is down") : Text::tr("%1 is still fenced"))
            .with(object.label());
    if (first.cause == Cause::DiskFull)
        return (object == first.root ? Text::tr("Claim %1 is running out of room") : Text::tr("%1 has a full disk"))
            .with(object.name);
    if (first.cause == Cause::Crash || first.cause == Cause::DiskFailing || first.cause == Cause::PermissionDenied)
        return Text::tr("%1 is down").with(object.name);
    return Text::tr("%1 is stuck")
        .with(object.kind == resources::pods.kind     ? object.name
              : object.kind == resources::claims.kind ? "Claim " + object.name
                                                      : object.label());
}

} // namespace

Topic topicOf(const ObjectId& object, const std::vector<RootCause>& roots) {
    constexpr size_t mostOffered = 4;
    const RootCause& first = roots.front();
    Topic topic{.ns = object.ns,
                .title = titleOf(object, first),
                .subtitle = Text::join(
                    {object.ns.isEmpty() ? Text::tr("cluster") : Text(object.ns), nameOf(first.cause)}, " · "),
                .headline = first.text,
                .advice = first.advice,
                .stuckObject = object,
                .ownSeverity = first.severity,
                .since = first.since};
    if (roots.size() > 1)
        topic.headline =
            Text::join({first.text, Text::tr("It also waits for %n more thing(s).", nullptr, countOf(roots) - 1)}, " ");
    for (const RootCause& each : roots) {
        topic.diagram.merge(each.diagram);
        if (topic.offers.size() < mostOffered)
            addOffers(topic.offers, each.offers);
        if (&each == &first)
            topic.proof = each.proof;
        else
            topic.proof.push_back(each.asFurtherRoot());
    }
    return topic;
}

Topic topicOf(const Why& answer) {
    Topic topic = answer.roots.empty()
                      ? Topic{.ns = answer.object.ns, .headline = answer.otherwise, .proof = answer.proof}
                      : topicOf(answer.object, answer.roots);
    topic.key = "why " + answer.object.toString();
    topic.title = Text::tr("Why is it stuck?");
    topic.subtitle = answer.object.label();
    topic.diagram.add({answer.object});
    return topic;
}

} // namespace unknot
