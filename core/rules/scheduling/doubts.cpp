#include "core/rules/scheduling/doubts.h"

namespace unknot {

bool Doubts::note(const Resource& resource, const std::optional<Gap>& gap) {
    if (!gap)
        return false;
    const auto noted =
        std::ranges::find(m_entries, resource.kind, [](const Entry& each) { return each.resource->kind; });
    if (noted == m_entries.end())
        m_entries.push_back({&resource, *gap});
    else if (gap->reason == Gap::Reason::Failed)
        noted->gap = *gap;
    return true;
}

void Doubts::noteAll(const Doubts& others) {
    for (const auto& [resource, gap] : others.m_entries)
        note(*resource, gap);
}

Link Doubts::qualify(Rule rule, Text holds, Text asFarAsRead) const {
    if (m_entries.empty())
        return Link::holds(rule, std::move(holds));
    Link link = Link::unknown(rule, std::move(asFarAsRead));
    for (const auto& [resource, gap] : m_entries) {
        link.children.push_back(Link::notRead(rule, *resource, gap));
        link.children.back().advice = {}; // One for each kind would drown the answer.
    }
    return link;
}

} // namespace unknot
