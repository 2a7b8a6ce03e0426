#include "core/fixes/remedies/retire/parts.h"

#include "core/fixes/remedies/common/steps.h"
#include "core/rules/ownership/shared_dependents.h"

namespace unknot::retire {

namespace {

void shield(const Protection& protection, const QString& uid, Work& work, Plan& plan) {
    work.shielded.push_back({protection.resource, protection.object, uid});
    std::ranges::copy(rightsToProtect(protection), std::back_inserter(plan.optionalWrites));
    plan.optionalWrites.push_back(
        Right::to("patch", protection.resource, protection.object.ns, protection.object.name));
}

/// Its owners are read anew each time. `graph` tells whether those will stay.
void lower(Run& run, const OwnershipGraph& graph, const Known& owner, const Known& kept) {
    const auto ifOrphaned = [&](const Evidence& evidence) -> const Object* {
        const Object* object = kept.in(evidence);
        const Truth isLost = object != nullptr ? hasLostItsOwners(graph, *object) : Truth::Fails;
        if (isLost == Truth::Unknown)
            throw Error(Text::tr("a direct or indirect owner of %1 was not read").with(kept.id.label()));
        return isLost == Truth::Holds ? object : nullptr;
    };
    run.cleanUp([&](const Evidence& evidence) {
        const Object* object = ifOrphaned(evidence);
        return object != nullptr ? std::optional(stepToDisown(kept.resource, *object)) : std::nullopt;
    });
    const QString name = Protection{kept.resource, kept.id}.name();
    for (const Resource* kind : Resources{&resources::policyBindings, &resources::policies})
        run.cleanUp([&](const Evidence& evidence) -> std::optional<Step> {
            const Object* half = orThrow(evidence.findObject(*kind, {}, name));
            if (half == nullptr || half->annotations.value(whileRetiringKey) != owner.uid)
                return std::nullopt;
            if (ifOrphaned(evidence) != nullptr)
                throw Error(Text::tr("something gave it an ownerReference to a deleted owner again"));
            return stepToDelete(*half);
        });
}

} // namespace

std::optional<Text> planShield(const Evidence& evidence, const OwnershipGraph& graph, const Objects& objects,
                               Work& work, Plan& plan) {
    const Snapshot& snapshot = graph.snapshot();
    std::vector<std::pair<Protection, QString>> wanted;
    for (const Object* object : objects)
        if (!objectionToProtecting(*object))
            wanted.emplace_back(graph.protections().of(snapshot.store(object->id.kind).resource, object->id),
                                object->uid);
    if (wanted.empty())
        return std::nullopt;
    if (!plan.request.argument(unprotectedKey).isEmpty())
        return Text::tr("you turned that protection off");
    if (servesPolicies(snapshot) == Truth::Fails)
        return Text::tr("the API server has no ValidatingAdmissionPolicies");
    if (const auto& gap = graph.protections().gap)
        return gap->cause;
    if (const auto denied = firstDenied(evidence, rightsToProtect(wanted.front().first)))
        return Text::tr("you lack the right to %1").with(denied->describe());
    for (const auto& [protection, uid] : wanted)
        if (protection.wasEdited())
            return protection.link().statement;
    for (const auto& [protection, uid] : wanted)
        shield(protection, uid, work, plan);
    return std::nullopt;
}

void planLowering(const OwnershipGraph& graph, Work& work, Plan& plan) {
    for (const Protection& each : graph.protections().items) {
        if (each.retiring() != work.owner.uid || std::ranges::count(work.shielded, each.object, &Known::id) > 0)
            continue;
        const Object* object = graph.snapshot().withId(each.object);
        shield(each, object != nullptr ? object->uid : QString(), work, plan);
    }
}

void raiseShield(Run& run, const Work& work) {
    for (const Known& kept : work.shielded)
        for (const Step& step : stepsToCreate(reread(*run.read(), {kept.resource, kept.id}), work.owner.uid))
            run.write(step, {});
    for (const Known& kept : work.shielded)
        if (const auto otherAnswer =
                kept.in(*run.read()) != nullptr ? awaitRefusal(run, {kept.resource, kept.id}, kept.uid) : std::nullopt)
            run.note(Text::tr("The protection of %1 could not be tested: %2").with(kept.id.label(), *otherAnswer));
}

bool lowerShield(Run& run, const Work& work) {
    bool isDown = true;
    const auto evidence = run.readToCleanUp();
    const ObjectId& id = work.owner.id;
    std::optional<OwnershipGraph> graph;
    for (const Known& kept : work.shielded) {
        try {
            lower(run, graph ? *graph : graph.emplace(evidence->surroundings(id.kind.qualified(), id.ns, id.name)),
                  work.owner, kept);
        } catch (const Error& error) {
            run.note(Text::tr("%1 may still be protected: %2.").with(kept.id.label(), error.message()));
            isDown = false;
        }
    }
    return isDown;
}

} // namespace unknot::retire
