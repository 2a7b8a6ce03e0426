#include "core/rules/ownership/collector.h"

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
    if (isOrphaning)
        return;
    for (const Object* dependent : graph.dependents(removed)) {
        if (!lostAllOwners(*dependent))
            continue;
        if (!gone.heedsProtections || graph.protectionOf(*dependent) == nullptr)
            gone.add(dependent, &removed);
        else if (std::ranges::count(gone.keptByProtection, dependent) == 0)
            gone.keptByProtection.push_back(dependent);
    }
}

Truth hasLostItsOwners(const OwnershipGraph& graph, const Object& object) {
    const Objects lineage = graph.lineage(object);
    const auto isLostIf = [&](bool unknownIsGone) {
        ObjectSet lost;
        const auto isGoing = [&](const Object& dependent, const OwnerReference& reference) {
            using enum OwnershipGraph::OwnerState;
            const auto [state, owner] = graph.resolve(dependent, reference);
            return state == Gone || (state == Unknown && unknownIsGone) ||
                   (owner != nullptr && (owner->terminating || lost.contains(owner)));
        };
        for (size_t round = 0; round < lineage.size(); ++round)
            for (const Object* each : lineage)
                if (!each->owners.empty() && std::ranges::all_of(each->owners, [&](const OwnerReference& reference) {
                        return isGoing(*each, reference);
                    }))
                    lost.insert(each);
        return lost.contains(&object);
    };
    return isLostIf(false) ? Truth::Holds : isLostIf(true) ? Truth::Unknown : Truth::Fails;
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

bool isSnapshot(const Object& object) {
    return object.id.kind.group.endsWith(u"snapshot.storage.k8s.io") && !object.id.kind.name.endsWith(u"Class");
}

bool isDisk(const Object& object) {
    return object.id.kind == resources::claims.kind || object.id.kind == resources::volumes.kind;
}

} // namespace unknot
