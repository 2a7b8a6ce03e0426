#include "core/fixes/remedies/unprotect/remedy.h"
#include "core/rules/consequences/impact.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

const FindingType needlessProtection{"needless-protection", Text::tr("Needless protection"), Severity::Hygiene};
const FindingType keptByProtection{"kept-by-protection", Text::tr("Kept by its protection"), Severity::Hygiene};
constexpr Rule rule = "needless";

/// Nothing while it is needed, or anything that could need it was not read.
std::optional<Link> proveNeedless(const OwnershipGraph& graph, const Protection& protection) {
    const ObjectId& id = protection.object;
    const auto [object, gap] = graph.snapshot().findObject(protection.resource, id.ns, id.name);
    if (object == nullptr)
        return gap ? std::nullopt : std::optional(Link::holds(rule, Text::tr("%1 does not exist").with(id.toString())));
    if (object->owners.empty())
        return Link::holds(rule,
                           Text::tr("%1 has no owner, so the garbage collector leaves it alone").with(id.label()));
    if (graph.hasUnknownAncestor(*object) || findNeedOf(graph, *object))
        return std::nullopt;
    Doubts doubts;
    doubtUsersOf(graph.snapshot(), {object}, doubts);
    if (!doubts.isEmpty())
        return std::nullopt;
    return Link::holds(
        rule, Text::tr("Everything that uses %1 would be deleted together with the same owner").with(id.label()));
}

Topic topicOf(const FindingType& type, const Protection& protection, const Link& reason, Text advice) {
    const ObjectId& id = protection.object;
    Topic topic{.key = type.name + ' ' + id.toString(),
                .type = &type,
                .ns = id.ns,
                .title = type.label,
                .subtitle = id.ns.isEmpty() ? Text(id.name) : Text::join({id.ns, id.name}, " · "),
                .headline = Text::tr("%1.").with(reason.statement),
                .advice = std::move(advice),
                .proof = {protection.link(), Link(reason).on(id)},
                .offers = {unprotect::offerFor(id)}};
    topic.offers.front().isSuggested = true;
    topic.diagram.connect(
        {resources::policies.id({}, protection.name()), id, Text::tr("protects"), Diagram::EdgeStyle::Uses});
    return topic;
}

std::optional<Topic> judge(const OwnershipGraph& graph, const Protection& protection) {
    const Object* object = graph.snapshot().withId(protection.object);
    if (object != nullptr && hasLostItsOwners(graph, *object) == Truth::Holds)
        return topicOf(
            keptByProtection, protection,
            Link::holds(
                rule,
                Text::tr(
                    "All owners of %1 are gone or being deleted, and the garbage collector keeps trying to delete it")
                    .with(object->id.label())),
            Text::tr("Do not delete the admission policy by hand: the object would be deleted within seconds. If you "
                     "lift the protection with Unknot, the object is kept."));
    const std::optional<Link> reason = proveNeedless(graph, protection);
    if (!reason)
        return std::nullopt;
    return topicOf(
        needlessProtection, protection, *reason,
        Text::join({Text::tr("All that its protection still does is block a deliberate deletion, so you can lift it."),
                    caveatOnCustomResources()},
                   " "));
}

} // namespace

std::vector<Detected> detect::needlessProtections(const Survey& survey) {
    std::vector<Detected> found;
    for (const Protection& protection : survey.graph.protections().items)
        if (const auto topic =
                survey.request.covers(protection.object.ns) ? judge(survey.graph, protection) : std::nullopt)
            found.push_back({*topic, {{protection.object}}, {}, true});
    return found;
}

} // namespace unknot
