#include "core/rules/consequences/impact.h"

#include "core/rules/ownership/shared_dependents.h"

namespace unknot {

namespace {

/// What decides the fate of the disks of these objects, and whether a pod among them could start again.
void keepStorageOf(const OwnershipGraph& graph, const Objects& below, ObjectSet& kept) {
    const Snapshot& snapshot = graph.snapshot();
    ObjectSet claims;
    for (const Object* object : below) {
        if (object->as<Claim>() != nullptr)
            claims.insert(object);
        if (object->as<Pod>() != nullptr)
            for (const Object* used : graph.used(*object))
                if (used->as<Claim>() != nullptr)
                    claims.insert(used);
    }
    if (claims.empty())
        return;
    for (const Object* claim : claims) {
        kept.insert(claim);
        kept.insert(graph.used(*claim).begin(), graph.used(*claim).end());
        for (const Object* user : graph.users(*claim)) {
            kept.insert(user);
            for (const Object* owner : graph.owners(*user))
                kept.insert(graph.dependents(*owner).begin(), graph.dependents(*owner).end());
        }
    }
    for (const Resource* kind : Resources{&resources::nodes, &resources::storageClasses, &resources::volumes})
        for (const Object* object : snapshot.listObjects(*kind, {.only = Only::UnclaimedVolumes}).items)
            kept.insert(object);
}

/// Whether the target has a peer, and what it shares with any.
void keepPeersOf(const OwnershipGraph& graph, const Object& target, ObjectSet& kept) {
    for (const Object* each : graph.lineage(target)) {
        const Objects peers = graph.peersOf(*each);
        const Object* silent = target.isOwnedBy(*each) ? silentPeerOf(graph, *each, target) : nullptr;
        const Object* witness = silent != nullptr || peers.empty() ? silent : peers.front();
        if (witness == nullptr)
            continue;
        // With all that it owns and uses, it is as silent as before.
        for (const Object* part :
             target.isOwnedBy(*each) ? collectedWith(graph, {witness}).inOrder : Objects{witness}) {
            kept.insert(part);
            kept.insert(graph.used(*part).begin(), graph.used(*part).end());
        }
    }
    for (const Object* shared : sharedWithPeers(graph, target, collectedWith(graph, {&target})))
        kept.insert(shared);
    for (const Object* each : Objects(kept.begin(), kept.end()))
        if (servesAnyone(graph, *each))
            kept.insert(graph.used(*each).begin(), graph.used(*each).end());
}

void keepProtections(const OwnershipGraph& graph, ObjectSet& kept) {
    for (const Protection& protection : graph.protections().items) {
        if (!kept.contains(graph.snapshot().withId(protection.object)) && protection.retiring().isEmpty())
            continue;
        std::ranges::copy(protection.halves(), std::inserter(kept, kept.end()));
        if (const Object* object = graph.snapshot().withId(protection.object)) {
            kept.insert(object);
            kept.insert(graph.users(*object).begin(), graph.users(*object).end());
        }
        kept.insert(graph.snapshot().withId(resources::namespaces.id({}, protection.object.ns)));
    }
    kept.erase(nullptr);
}

} // namespace

Snapshot relevantToDeleting(const Snapshot& snapshot, const Objects& targets) {
    const OwnershipGraph graph(snapshot);
    Objects below = targets;
    for (const Object* target : targets)
        below.push_back(&graph.canonical(*target));
    ObjectSet kept(below.begin(), below.end());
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
    keepStorageOf(graph, below, kept);
    for (const Object* target : targets)
        keepPeersOf(graph, graph.canonical(*target), kept);
    keepProtections(graph, kept);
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
