#include "core/ownership/impact.h"

namespace unknot {

namespace {

std::vector<ObjectId> chainTo(const Collection& gone, const Object* last) {
    std::vector<ObjectId> chain;
    for (; last != nullptr; last = gone.causes.at(last))
        chain.insert(chain.begin(), last->id);
    return chain;
}

QString spellChain(const std::vector<ObjectId>& chain) {
    QStringList labels;
    for (const ObjectId& id : chain)
        labels << id.label();
    return labels.join(" → ");
}

} // namespace

Impact impactOfDeleting(const OwnershipGraph& graph, const Object& target, Cascade cascade) {
    const Collection gone =
        cascade == Cascade::Orphan ? collectedWith(graph, {}, &target) : collectedWith(graph, {&target});
    Impact impact{.target = target.id, .unread = graph.snapshot().unread(namespacesAround(target.ns()))};
    ObjectSet broken;
    for (const Object* object : gone.inOrder) {
        impact.deleted.push_back({object->id, chainTo(gone, gone.causes.at(object))});
        for (const Object* user : graph.users(*object))
            if (!gone.contains(user) && broken.insert(user).second)
                impact.broken.push_back({user->id, chainTo(gone, object)});
    }
    return impact;
}

Text Impact::describe() const {
    return Text::tr("Deleting %1 takes along %2 and breaks %3.")
        .with(target.label(), Text::tr("%n object(s)", nullptr, countOf(deleted) - 1),
              Text::tr("%n object(s)", nullptr, countOf(broken)));
}

std::vector<Link> Impact::proof() const {
    std::vector<Link> breaking;
    breaking.reserve(broken.size());
    for (const auto& [id, chain] : broken)
        breaking.push_back(Link::fails({"broken", RuleSet::V1},
                                       Text::tr("%1 survives, but loses %2").with(id.label(), chain.back().label()))
                               .on(id, "chain", spellChain(chain)));
    std::vector<Link> going;
    for (const auto& [id, chain] : deleted)
        if (!chain.empty())
            going.push_back(Link::holds({"collected", RuleSet::V1},
                                        Text::tr("%1 goes with %2").with(id.label(), chain.back().label()))
                                .on(id, "chain", spellChain(chain)));
    return {broken.empty()
                ? Link::holds({"unbroken", RuleSet::V1}, Text::tr("Nothing that survives uses what is deleted"))
                : Link::fails({"unbroken", RuleSet::V1}, Text::tr("It breaks %n survivor(s)", nullptr, countOf(broken)))
                      .because(breaking),
            Link::holds({"collected", RuleSet::V1},
                        Text::tr("The cluster also removes %n object(s)", nullptr, countOf(going)))
                .on(target)
                .because(going)};
}

Diagram Impact::diagram() const {
    Diagram diagram;
    for (const auto& [id, chain] : deleted) {
        diagram.add({id, chain.empty() ? Text::tr("deleted") : Text::tr("collected"), Diagram::NodeStyle::Hazard});
        if (!chain.empty())
            diagram.connect({chain.back(), id, Text::tr("takes along"), Diagram::EdgeStyle::Owns});
    }
    for (const auto& [id, chain] : broken) {
        diagram.add({id, Text::tr("would break"), Diagram::NodeStyle::Endangered});
        diagram.connect({id, chain.back(), Text::tr("uses"), Diagram::EdgeStyle::Endangered});
    }
    return diagram;
}

Snapshot relevantToDeleting(const Snapshot& snapshot, const Object& target) {
    const OwnershipGraph graph(snapshot);
    Objects below{&target};
    ObjectSet kept{&target};
    for (size_t next = 0; next < below.size(); ++next)
        for (const Object* dependent : graph.dependents(*below[next]))
            if (kept.insert(dependent).second)
                below.push_back(dependent);
    // A user's account is how it comes to use a binding.
    for (const Object* object : below) {
        for (const Object* user : graph.users(*object)) {
            kept.insert(user);
            for (const Object* used : graph.used(*user))
                if (used->id.kind == resources::accounts.kind)
                    kept.insert(used);
        }
    }
    // A disk whose owner was not read might hang below the target unseen.
    for (const Resource* disks : Resources{&resources::claims, &resources::volumes})
        for (const ObjectPtr& disk : snapshot.store(disks->kind).objects)
            if (graph.hasUnknownAncestor(*disk))
                kept.insert(disk.get());
    for (const Object* object : Objects(kept.begin(), kept.end()))
        for (const Object* owner : graph.lineage(*object))
            kept.insert(owner);

    std::map<Kind, Store> stores = snapshot.stores();
    for (auto& [kind, store] : stores)
        std::erase_if(store.objects, [&](const ObjectPtr& object) { return !kept.contains(object.get()); });
    return {std::move(stores), snapshot.now(), snapshot.kinds()};
}

} // namespace unknot
