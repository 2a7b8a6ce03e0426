#include "core/ownership/collector.h"

namespace unknot {

namespace {

bool isDefinedBy(const Store& store, const Object& definition) {
    // An old snapshot holds only its name. In any other file the plural is a guess.
    const auto* whole = definition.as<Definition>();
    return store.resource.qualifiedPlural() == definition.name() ||
           (whole != nullptr && store.resource.kind == Kind{whole->group, whole->kind});
}

Objects contentsOf(const Snapshot& snapshot, const Object& container) {
    const bool isDefinition = container.id.kind == resources::definitions.kind;
    Objects contents;
    for (const auto& [kind, store] : snapshot.stores()) {
        if (isDefinition && !isDefinedBy(store, container))
            continue;
        for (const ObjectPtr& object : store.objects)
            if (isDefinition || object->ns() == container.name())
                contents.push_back(object.get());
    }
    return contents;
}

} // namespace

bool isContainer(const Object& object) {
    return object.id.kind == resources::namespaces.kind || object.id.kind == resources::definitions.kind;
}

void Collection::add(const Object* object, const Object* cause) {
    if (causes.emplace(object, cause).second)
        inOrder.push_back(object);
}

void collectAfter(const OwnershipGraph& graph, const Object& removed, bool isOrphaning, Collection& gone) {
    const auto lostAllOwners = [&](const Object& dependent) {
        return std::ranges::all_of(dependent.owners, [&](const OwnerReference& reference) {
            const auto [state, owner] = graph.resolve(dependent, reference);
            return state == OwnershipGraph::OwnerState::Gone || gone.contains(owner);
        });
    };
    if (isContainer(removed))
        for (const Object* content : contentsOf(graph.snapshot(), removed))
            gone.add(&graph.canonical(*content), &removed);
    if (!isOrphaning)
        for (const Object* dependent : graph.dependents(removed))
            if (lostAllOwners(*dependent))
                gone.add(dependent, &removed);
}

Collection collectedWith(const OwnershipGraph& graph, const Objects& targets, const Object* orphaning) {
    Collection gone;
    if (orphaning != nullptr)
        gone.add(orphaning, nullptr);
    for (const Object* target : targets)
        gone.add(target, nullptr);
    for (size_t next = 0; next < gone.inOrder.size();) { // It grows meanwhile.
        const Object* removed = gone.inOrder[next++];
        collectAfter(graph, *removed, removed == orphaning, gone);
    }
    return gone;
}

bool isDisk(const Object& object) {
    return object.id.kind == resources::claims.kind || object.id.kind == resources::volumes.kind;
}

} // namespace unknot
