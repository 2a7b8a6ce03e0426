#include "core/views/explore/nodes.h"

#include "core/rules/claims/group.h"
#include "core/rules/claims/maker.h"

namespace unknot {

namespace {

struct Membership {
    int pods = 0;
    std::vector<const Node*> readyOn;
};

std::map<ObjectId, Membership> countPods(const Snapshot& snapshot, NodeSurvey& survey) {
    std::map<ObjectId, Membership> groups;
    for (const Pod* pod : survey.doubts.items(snapshot.list<Pod>())) {
        if (pod->hasFinished())
            continue;
        const auto home = survey.nodes.find(pod->nodeName);
        if (home != survey.nodes.end())
            ++home->second.pods;
        const OwnerReference* owner = pod->controller();
        if (owner == nullptr || (statefulSetOf(*pod) == nullptr && Maker::operatorOf(*pod) == nullptr))
            continue;
        Membership& group = groups[{owner->kind, pod->ns(), owner->name}];
        ++group.pods;
        if (home != survey.nodes.end() && pod->ready && pod->isLive() && !home->second.nodes.front()->isDown())
            group.readyOn.push_back(home->second.nodes.front());
    }
    return groups;
}

void addShare(FailureDomain& domain, const Share& share) {
    if (domain.shares.empty() || domain.shares.back().group != share.group)
        domain.shares.push_back(share);
    ++domain.shares.back().here;
}

} // namespace

QString zoneOf(const Node& node) {
    return node.labels.value("topology.kubernetes.io/zone");
}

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
    for (const auto& [id, group] : countPods(snapshot, survey)) {
        const auto [set, gap] = id.kind == resources::statefulSets.kind ? snapshot.find<StatefulSet>(id.ns, id.name)
                                                                        : Lookup<StatefulSet>();
        survey.doubts.note(resources::statefulSets, gap);
        const Share share{id, std::max(group.pods, set != nullptr ? set->replicas : 0), countOf(group.readyOn)};
        for (const Node* node : group.readyOn) {
            addShare(survey.nodes.at(node->name()), share);
            if (const auto zone = survey.zones.find(zoneOf(*node)); zone != survey.zones.end())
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
