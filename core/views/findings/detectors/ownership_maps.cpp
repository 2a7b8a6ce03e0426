#include "core/fixes/operators/simplyblock.h"
#include "core/fixes/remedies/migrate/parts.h"
#include "core/fixes/remedies/registry.h"
#include "core/rules/ownership/shared_dependents.h"
#include "core/views/findings/detector.h"

namespace unknot {

namespace {

Topic ownershipMap(const OwnershipGraph& graph, const QString& ns, const Objects& sets,
                   std::vector<SharedDependent> hazards) {
    std::erase_if(hazards, [&](const SharedDependent& hazard) { return std::ranges::count(sets, hazard.owner) == 0; });
    Topic topic{.key = "ownership " + ns,
                .ns = ns,
                .title = Text::tr("Ownership"),
                .subtitle = ns,
                .headline = Text::tr("What the %2s of namespace %1 own and use.").with(ns, sets.front()->id.kind.name),
                .advice =
                    hazards.empty()
                        ? Text::tr("No StorageNodeSet uses anything that would be deleted together with another one.")
                        : Text::tr("A StorageNodeSet owns %n object(s) that others use.", nullptr, countOf(hazards)),
                .diagram = drawOwnership(graph, sets, hazards)};
    const auto isUnread = [&](const Resource* kind) {
        return graph.snapshot().store(kind->kind).gapIn(kind->kind, ns).has_value();
    };
    if (hazards.empty() &&
        std::ranges::any_of(Resources{&resources::accounts, &resources::daemonSets, &resources::pods}, isUnread))
        topic.advice =
            Text::tr("Its pods, DaemonSets or ServiceAccounts were not read, so a shared object can go unnoticed.");
    const PlanResult migration = migrate::planMigration(graph.snapshot(), {&migrate::remedy(), ns});
    if (const auto* plan = std::get_if<Plan>(&migration);
        plan != nullptr && plan->details[migrate::migratedKey].toBool())
        topic.advice = Text::join({plan->summary, topic.advice}, " ");
    for (const SharedDependent& hazard : hazards)
        topic.proof.push_back(Link::fails("not-shared", Text::tr("%1 is shared").with(hazard.shared->id.label()))
                                  .on(hazard.shared->id)
                                  .because(hazard.proof()));
    return topic;
}

} // namespace

std::vector<Detected> detect::ownershipMaps(const Survey& survey) {
    std::vector<Detected> found;
    std::map<QString, Objects> setsByNamespace;
    for (const Object* set : survey.snapshot.listObjects(resources::storageNodeSets, {}).items)
        if (survey.request.covers(set->ns()))
            setsByNamespace[set->ns()].push_back(set);
    found.reserve(setsByNamespace.size());
    for (const auto& [ns, sets] : setsByNamespace)
        found.push_back({ownershipMap(survey.graph, ns, sets, survey.sharedDependents), {}, {sets.front()->id}});
    return found;
}

} // namespace unknot
