#include "core/model/link.h"

namespace unknot {

QString nameOf(Truth truth) {
    switch (truth) {
    case Truth::Holds:
        return "holds";
    case Truth::Fails:
        return "fails";
    case Truth::Unknown:
        return "unknown";
    }
    return {};
}

Link Link::notRead(Rule rule, const Resource& resource, const Gap& gap) {
    Link link = unknown(rule, gap.wasRead ? Text::tr("Could not be determined: %1").with(gap.cause)
                                          : Text::tr("Could not read %1: %2").with(resource.plural, gap.cause));
    link.unread = true;
    if (gap.wasRead)
        return link;
    switch (gap.reason) {
    case Gap::Reason::Forbidden:
        link.advice = Text::tr("Ask for the right to get and list %1.").with(resource.qualifiedPlural());
        break;
    case Gap::Reason::NotCollected:
        link.advice = Text::tr("Add %1 to the dump, or connect to the cluster.").with(resource.qualifiedPlural());
        break;
    case Gap::Reason::Failed:
        link.advice = gap.isOfAFile
                          ? Text::tr("Collect %1 again, or connect to the cluster.").with(resource.qualifiedPlural())
                          : Text::tr("Try again when the API server answers.");
        break;
    }
    return link;
}

Link Link::on(ObjectId id, QString fieldPath, QString fieldValue) && {
    object = std::move(id);
    field = std::move(fieldPath);
    value = std::move(fieldValue);
    return std::move(*this);
}

Link Link::advising(Text nextStep) && {
    advice = std::move(nextStep);
    return std::move(*this);
}

Link Link::because(std::vector<Link> reasons) && {
    children = std::move(reasons);
    return std::move(*this);
}

bool Link::restsOnUnread() const {
    return unread || std::ranges::any_of(children, &Link::restsOnUnread);
}

const Link& Link::obstacle() const {
    // What could not be read comes first: it may be all that stands in the way.
    auto child =
        std::ranges::find_if(children, [](const Link& each) { return !each.isTrue() && each.restsOnUnread(); });
    if (child == children.end() && advice.isEmpty())
        child = std::ranges::find_if(children, [](const Link& each) { return !each.isTrue(); });
    return child == children.end() ? *this : child->obstacle();
}

Truth allOf(const std::vector<Link>& links) {
    for (const Truth truth : {Truth::Fails, Truth::Unknown})
        if (std::ranges::find(links, truth, &Link::truth) != links.end())
            return truth;
    return Truth::Holds;
}

} // namespace unknot
