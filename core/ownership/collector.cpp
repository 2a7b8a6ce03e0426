#include "core/ownership/collector.h"

namespace unknot {

namespace {

bool isDefinedBy(const Store& store, const Object& definition) {
    // From a server only its name is read. From a file the plural is a guess.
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

Collection collectedWith(const OwnershipGraph& graph, const Objects& targets, const Object* orphaning) {
    Collection gone;
    const auto collect = [&](const Object* object, const Object* cause) {
        if (gone.causes.emplace(object, cause).second)
            gone.inOrder.push_back(object);
    };
    const auto lostAllOwners = [&](const Object& dependent) {
        return std::ranges::all_of(dependent.owners, [&](const OwnerReference& reference) {
            const auto [state, owner] = graph.resolve(dependent, reference);
            return state == OwnershipGraph::OwnerState::Gone || gone.contains(owner);
        });
    };
    if (orphaning != nullptr)
        collect(orphaning, nullptr);
    for (const Object* target : targets)
        collect(target, nullptr);
    for (size_t next = 0; next < gone.inOrder.size();) { // It grows meanwhile.
        const Object* removed = gone.inOrder[next++];
        if (isContainer(*removed))
            for (const Object* content : contentsOf(graph.snapshot(), *removed))
                collect(content, removed);
        if (removed != orphaning)
            for (const Object* dependent : graph.dependents(*removed))
                if (lostAllOwners(*dependent))
                    collect(dependent, removed);
    }
    return gone;
}

bool isDisk(const Object& object) {
    return object.id.kind == resources::claims.kind || object.id.kind == resources::volumes.kind;
}

} // namespace unknot
