#include "core/findings/ownership_findings.h"

#include "core/ownership/broken_owners.h"
#include "core/ownership/ownership_diagram.h"
#include "core/plans/simplyblock.h"

namespace unknot {
namespace {

bool isLegacyAccount(const SharedDependent& hazard) {
    return hazard.shared->id.kind == resources::accounts.kind && hazard.shared->name() == simplyblock::legacyAccount &&
           hazard.owner->id.kind == resources::storageNodeSets.kind;
}

Finding sharedDependentFinding(const OwnershipGraph& graph, const SharedDependent& hazard) {
    const ObjectId& id = hazard.shared->id;
    Objects roots = hazard.peers;
    roots.push_back(hazard.owner);
    Topic topic{.key = "shared-dependent " + id.toString(),
                .type = FindingType::SharedDependent,
                .ns = id.ns,
                .title = Text::tr("Shared %1").with(id.kind.name),
                .subtitle = id.ns.isEmpty() ? Text(id.name) : Text::join({id.ns, id.name}, " · "),
                .headline = hazard.describe(),
                .diagram = drawOwnership(graph, roots, {hazard}),
                .proof = hazard.proof()};
    if (isLegacyAccount(hazard)) {
        topic.remedies.push_back({Remedy::Migrate, id.ns});
        topic.advice = Text::tr("Nothing is broken yet. %1 The fix gives each set an account of its own, which "
                                "restarts some pods once.")
                           .with(hazard.describeHarm());
    } else {
        topic.advice = Text::tr("Nothing is broken yet. %1 To delete %2 safely, retire it. The operator's authors "
                                "should give each %3 its own "
                                "%4, or list every one as an owner.")
                           .with(hazard.describeHarm(), hazard.owner->name(), hazard.owner->id.kind.name, id.kind.name);
    }
    const ObjectId& owner = hazard.owner->id;
    topic.remedies.push_back(
        {.remedy = Remedy::Retire, .ns = owner.ns, .name = owner.name, .kind = owner.kind.qualified()});
    return {FindingType::SharedDependent, id, std::make_shared<Topic>(std::move(topic))};
}

void addBrokenOwners(const OwnershipGraph& graph, const ScanRequest& request, Scan& scan) {
    std::map<QString, std::shared_ptr<Topic>> byCause;
    std::set<std::pair<FindingType, const Object*>> reported;
    for (const BrokenOwner& broken : findBrokenOwners(graph)) {
        const ObjectId& id = broken.dependent->id;
        const FindingType type =
            broken.fault == BrokenOwner::Fault::Dangling ? FindingType::DanglingOwner : FindingType::InvalidOwner;
        if (!request.covers(id.ns) || !reported.emplace(type, broken.dependent).second)
            continue;
        const ObjectId owner{broken.reference->kind, id.ns, broken.reference->name};
        const QString key = findingTypeName(type) + ' ' + id.ns + ' ' + broken.reference->uid;
        std::shared_ptr<Topic>& topic = byCause[key];
        if (!topic)
            topic = std::make_shared<Topic>(Topic{
                .key = key,
                .type = type,
                .ns = id.ns,
                .title = type == FindingType::DanglingOwner ? Text::tr("Dangling owner") : Text::tr("Invalid owner"),
                .subtitle = owner.label(),
                .headline = Text::tr("%1.").with(broken.link().statement),
                .advice = broken.advice()});
        topic->proof.push_back(broken.link());
        topic->diagram.add({owner, type == FindingType::DanglingOwner ? Text::tr("gone") : Text::tr("out of reach"),
                            Diagram::NodeStyle::Hazard});
        topic->diagram.connect({owner, id, Text::tr("owns"), Diagram::EdgeStyle::Owns});
        scan.findings.push_back({type, id, topic});
    }
}

Topic ownershipMap(const OwnershipGraph& graph, const QString& ns, const Objects& sets,
                   std::vector<SharedDependent> hazards) {
    std::erase_if(hazards, [&](const SharedDependent& hazard) { return std::ranges::count(sets, hazard.owner) == 0; });
    Topic topic{.key = "ownership " + ns,
                .ns = ns,
                .title = Text::tr("Ownership"),
                .subtitle = ns,
                .headline = Text::tr("What the StorageNodeSets of namespace %1 own and use.").with(ns),
                .advice = hazards.empty()
                              ? Text::tr("No set uses anything that would go with another set.")
                              : Text::tr("Deleting a set would take along %n object(s) that another set uses.", nullptr,
                                         countOf(hazards)),
                .diagram = drawOwnership(graph, sets, hazards)};
    for (const SharedDependent& hazard : hazards)
        topic.proof.push_back(
            Link::fails({"not-shared", RuleSet::V1}, Text::tr("%1 is shared").with(hazard.shared->id.label()))
                .on(hazard.shared->id)
                .because(hazard.proof()));
    // Also after the hazard is gone, an interrupted migration may have a strategy to put back.
    const PlanRequest migration{Remedy::Migrate, ns};
    const PlanResult result = makePlan(graph.snapshot(), migration);
    if (const auto* plan = std::get_if<Plan>(&result); plan != nullptr && !plan->steps.empty())
        topic.remedies.push_back(migration);
    return topic;
}

} // namespace

void addOwnershipFindings(const Snapshot& snapshot, const ScanRequest& request, Scan& scan) {
    const OwnershipGraph graph(snapshot);
    const std::vector<SharedDependent> hazards = findSharedDependents(graph);
    for (const SharedDependent& hazard : hazards)
        if (request.covers(hazard.shared->ns()))
            scan.findings.push_back(sharedDependentFinding(graph, hazard));

    std::map<QString, Objects> setsByNamespace;
    for (const Object* set : snapshot.listObjects(resources::storageNodeSets, {}).items)
        if (request.covers(set->ns()))
            setsByNamespace[set->ns()].push_back(set);
    for (const auto& [ns, sets] : setsByNamespace)
        scan.overviews.push_back(std::make_shared<Topic>(ownershipMap(graph, ns, sets, hazards)));
    addBrokenOwners(graph, request, scan);
}

} // namespace unknot
