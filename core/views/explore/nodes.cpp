#include "core/views/explore/nodes.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"

namespace unknot {

namespace {

void addShare(FailureDomain& domain, const Share& share) {
    if (domain.shares.empty() || domain.shares.back().group != share.group)
        domain.shares.push_back(share);
    ++domain.shares.back().here;
}

} // namespace

NodeSurvey surveyNodes(const Snapshot& snapshot, const RuleOptions& options) {
    NodeSurvey survey;
    for (const Node* node : survey.doubts.items(snapshot.list<Node>())) {
        survey.nodes[node->name()] = {node->name(), {node}};
        if (const QString zone = zoneOf(*node); !zone.isEmpty())
            survey.zones.try_emplace(zone, FailureDomain{zone}).first->second.nodes.push_back(node);
    }
    const DiskSurvey disks = surveyDisks(snapshot, {{}, options});
    survey.doubts.noteAll(disks.doubts);
    for (const DiskRow& disk : disks.rows)
        for (const Node* node : disk.home)
            survey.nodes.at(node->name()).localDisks.push_back(disk.volume);
    const std::vector<const Pod*> pods = survey.doubts.items(snapshot.list<Pod>());
    for (const Pod* pod : pods)
        if (const auto home = survey.nodes.find(pod->nodeName); home != survey.nodes.end() && !pod->hasFinished())
            ++home->second.pods;
    for (const auto& [id, members] : membersAmong(snapshot, pods, survey.doubts)) {
        const Share share{id, members.wanted, countOf(members.ready)};
        for (const Pod* pod : members.ready) {
            const auto home = survey.nodes.find(pod->nodeName);
            if (members.wanted == 0 || home == survey.nodes.end())
                continue;
            addShare(home->second, share);
            if (const auto zone = survey.zones.find(zoneOf(*home->second.nodes.front())); zone != survey.zones.end())
                addShare(zone->second, share);
        }
    }

    for (auto& [name, zone] : survey.zones) {
        for (const Node* node : zone.nodes) {
            const FailureDomain& part = survey.nodes.at(node->name());
            zone.pods += part.pods;
            std::ranges::copy(part.localDisks, std::back_inserter(zone.localDisks));
        }
    }
    for (auto* domains : {&survey.nodes, &survey.zones})
        for (auto& [name, domain] : *domains)
            std::ranges::stable_partition(domain.shares, &Share::losesMajority);
    return survey;
}

} // namespace unknot
