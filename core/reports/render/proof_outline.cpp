#include "core/reports/render/wording.h"

#include "core/model/enums.h"
#include "core/rules/claims/gates.h"

namespace unknot {

namespace {

enum class Family { None, Conditions, Gates, Outlook };

Family familyOf(const Link& link) {
    if (QStringList{"stuck", "expendable", "selected", "timeout"}.contains(link.rule))
        return Family::Conditions;
    if (valueNamed<Gate>(link.rule))
        return Family::Gates;
    if (QStringList{"recreated", "free-to-go", "within-quota", "admitted", "helps"}.contains(link.rule))
        return Family::Outlook;
    return Family::None;
}

Link summaryOf(Family family, std::vector<Link> members) {
    const Truth truth = allOf(members);
    const auto holding = std::ranges::count(members, Truth::Holds, &Link::truth);
    const Link& spokesman = truth != Truth::Holds       ? *std::ranges::find(members, truth, &Link::truth)
                            : family == Family::Outlook ? members.back()
                                                        : members.front();
    Link summary{"outline", truth, spokesman.statement, spokesman.object, spokesman.field, spokesman.value};
    if (family == Family::Gates) {
        summary = {"outline", truth,
                   truth == Truth::Holds ? Text::tr("All %1 safety gates pass").with(QString::number(holding))
                                         : Text::tr("Only %1 of %2 safety gates pass")
                                               .with(QString::number(holding), QString::number(members.size()))};
    } else if (truth != Truth::Holds) {
        summary.statement = family == Family::Outlook ? Text::tr("It is not proven that the pod will run afterwards")
                                                      : Text::tr("Not every condition for an unbind is met");
    }
    summary.children = std::move(members);
    return summary;
}

} // namespace

std::vector<Link> outlineOf(const std::vector<Link>& links) {
    std::vector<Link> outline;
    for (auto first = links.begin(); first != links.end();) {
        const Family family = familyOf(*first);
        const auto end = std::find_if(first + 1, links.end(), [&](const Link& each) {
            return family == Family::None || familyOf(each) != family;
        });
        outline.push_back(end - first > 1 ? summaryOf(family, {first, end}) : *first);
        if (first->rule == "in-incident")
            outline.back().children = outlineOf(first->children);
        first = end;
    }
    return outline;
}

} // namespace unknot
