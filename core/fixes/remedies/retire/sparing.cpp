#include "core/fixes/remedies/retire/parts.h"

#include "core/rules/ownership/shared_dependents.h"

namespace unknot::retire {

namespace {

/// Why an object that would go has to stay.
std::optional<Text> reasonToKeep(const OwnershipGraph& graph, const Object& object, const Collection& gone) {
    if (object.id.kind == resources::nodes.kind)
        return Text::tr("%1 may hold disks").with(object.id.label());
    if (graph.protectionOf(object) != nullptr)
        return Text::tr("%1 is protected").with(object.id.label());
    if (isSnapshot(object))
        return Text::tr("%1 is a backup of a disk").with(object.id.label());
    if (isDisk(object) || isContainer(object))
        return isDisk(object) ? Text::tr("%1 is a disk").with(object.id.label())
                              : Text::tr("%1 may hold disks").with(object.id.label());
    for (const Object* user : graph.users(object))
        if (!gone.contains(user))
            return Text::tr("%1 still uses %2").with(user->id.label(), object.id.label());
    return std::nullopt;
}

std::optional<Text> mayServeAPeer(const OwnershipGraph& graph, const Object& object, const Object* owner) {
    if (owner == nullptr || !object.isOwnedBy(*owner) || !servesAnyone(graph, object) ||
        graph.peersOf(*owner).empty() || (object.as<Service>() == nullptr && isNamedAfter(object, *owner)))
        return std::nullopt;
    return Text::tr("a Service without a selector does not show who uses it, and another %1 exists that might")
        .with(owner->id.kind.name);
}

} // namespace

Sparing spareWhatOthersNeed(const OwnershipGraph& graph, const Object* owner, Objects dependents) {
    Sparing result{.doomed = std::move(dependents)};
    const auto spare = [&](const Object* dependent, const Text& reason) {
        if (std::erase(result.doomed, dependent) > 0)
            result.spared.push_back(
                Link::holds("spared", Text::tr("%1 is spared: %2").with(dependent->id.label(), reason))
                    .on(dependent->id));
    };
    for (const Object* dependent : Objects(result.doomed))
        for (const OwnerReference& other : dependent->owners)
            if ((owner == nullptr || other.uid != owner->uid) &&
                graph.resolve(*dependent, other).state != OwnershipGraph::OwnerState::Gone)
                spare(dependent, Text::tr("%1 %2 owns it too").with(other.kind.name, other.name));

    // What is spared survives, and may need something else in turn.
    for (size_t before = result.doomed.size() + 1; result.doomed.size() < before;) {
        before = result.doomed.size();
        result.gone = collectedWith(graph, result.doomed, owner);
        for (const Object* object : result.gone.inOrder) {
            if (object == owner)
                continue;
            const auto needed = reasonToKeep(graph, *object, result.gone);
            if (const auto reason = needed ? needed : mayServeAPeer(graph, *object, owner))
                for (const Object* above : graph.lineage(*object))
                    spare(above, *reason);
        }
    }
    // Another owner keeps nothing if it goes too.
    for (const Object* object : result.gone.inOrder)
        if (std::erase_if(result.spared, [&](const Link& link) { return link.object == object->id; }) > 0)
            result.doomed.push_back(object);
    return result;
}

} // namespace unknot::retire
