#include "core/ownership/collector.h"

#include <algorithm>

namespace unknot {
namespace {

/// What goes with a Namespace or a CustomResourceDefinition, whoever owns it.
Objects contentsOf(const Snapshot& snapshot, const Object& container) {
    const bool isNamespace = container.id.kind == resources::namespaces.kind;
    const bool isDefinition = container.id.kind == resources::definitions.kind;
    Objects contents;
    if (!isNamespace && !isDefinition)
        return contents;
    for (const auto& [kind, shelf] : snapshot.shelves()) {
        if (isDefinition && kind != static_cast<const Definition&>(container).defines)
            continue;
        for (const ObjectPtr& object : shelf.objects)
            if (isDefinition || object->ns() == container.name())
                contents.push_back(object.get());
    }
    return contents;
}

} // namespace

ObjectSet collectedWith(const OwnershipGraph& graph, const Object& target) {
    ObjectSet gone{&target};
    Objects pending{&target};
    const auto collect = [&](const Object* object) {
        if (gone.insert(object).second)
            pending.push_back(object);
    };
    const auto lostAllOwners = [&](const Object& dependent) {
        return std::ranges::all_of(dependent.owners, [&](const OwnerReference& reference) {
            const auto [state, owner] = graph.resolve(dependent, reference);
            return state == OwnershipGraph::OwnerState::Gone || gone.contains(owner);
        });
    };
    while (!pending.empty()) {
        const Object& removed = *pending.back();
        pending.pop_back();
        for (const Object* content : contentsOf(graph.snapshot(), removed))
            collect(content);
        for (const Object* dependent : graph.dependents(removed))
            if (lostAllOwners(*dependent))
                collect(dependent);
    }
    return gone;
}

} // namespace unknot
