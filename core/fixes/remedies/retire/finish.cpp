#include "core/fixes/remedies/retire/parts.h"

#include "core/rules/ownership/shared_dependents.h"

namespace unknot::retire {

PlanRequest resume(PlanRequest request, const std::vector<PastStep>& steps) {
    const auto first = std::ranges::find(steps, request.name, &PastStep::name);
    const QString owner =
        !request.argument(ownerKey).isEmpty() || first == steps.end() ? request.argument(ownerKey) : first->uid;
    const auto orphaning =
        std::ranges::find_if(steps, [&](const PastStep& step) { return step.deletes && step.uid == owner; });
    if (orphaning == steps.end()) // That run was a finish itself.
        return request;
    request.arguments[ownerKey] = {owner};
    request.arguments[leftoverKey].clear();
    for (auto step = orphaning + 1; step != steps.end(); ++step)
        request.arguments[leftoverKey] << step->uid;
    return request;
}

std::optional<PlanResult> planFinish(const Evidence& evidence, const PlanRequest& request) {
    const QString uid = request.argument(ownerKey);
    const QStringList leftovers = request.arguments.value(leftoverKey);
    const Snapshot& snapshot =
        evidence.surroundings(request.kind, request.ns, request.name, QStringList{uid} + leftovers);
    const OwnershipGraph graph(snapshot);
    const Store* store = storeSpelled(snapshot.stores(), request.kind);
    if (store == nullptr)
        throw Error(Text::tr("Nothing of the kind \"%1\" was read.").with(request.kind));
    Work work{{store->resource, store->resource.id(request.ns, request.name), uid}};
    const ObjectId& id = work.owner.id;
    const Object* owner = work.owner.in(snapshot);
    if (owner != nullptr && !owner->terminating)
        return std::nullopt;
    if (const auto refusal = checkDisksAreKnown(graph, id.ns))
        return *refusal;

    Objects left;
    for (const QString& each : leftovers)
        if (const Object* object = graph.withUid(each); object != nullptr && !object->terminating)
            left.push_back(object);
    const Sparing sparing = spareWhatOthersNeed(graph, owner, left);
    Plan plan{.request = request, .proof = sparing.spared};
    for (const Object* each : sparing.doomed)
        work.leftovers.push_back(
            deletionOf(snapshot, *each, Text::tr("Delete what only the owner needed"), "Background"));
    warnOfUnreadKinds(snapshot.unread(namespacesAround(id.ns)), plan);
    proveHarmless(snapshot, id, sparing, plan);
    planLowering(graph, work, plan);
    for (const Known& kept : work.shielded) {
        plan.notes.push_back(Text::tr("The protection of %1 is lifted at the end.").with(kept.id.label()));
        work.spared.push_back(kept); // Also one that is gone, so that the run reports it.
        const Object* object = kept.in(snapshot);
        if (const auto need = object != nullptr ? findNeedOf(graph, *object) : std::nullopt)
            plan.warnings.push_back(
                {"hazard-returns",
                 Text::tr("%1. To keep the protection, apply plan protect first.").with(need->statement), false,
                 kept.id});
    }
    plan.cleansUp = !work.shielded.empty();
    completePlan(work, plan);
    plan.cause = Text::tr("An earlier run that was retiring %1 did not finish.").with(id.label());
    plan.summary = plan.hasWork() ? Text::tr("Finish retiring %1: delete %n object(s) that only it needed.", nullptr,
                                             countOf(sparing.doomed))
                                        .with(id.label())
                                  : Text::tr("Nothing that belonged to %1 is left to delete.").with(id.label());
    for (const Object* each : sparing.doomed)
        plan.before.add({each->id, Text::tr("left over"), Diagram::NodeStyle::Hazard});
    return plan;
}

} // namespace unknot::retire
