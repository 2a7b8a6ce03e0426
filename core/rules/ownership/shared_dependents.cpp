#include "core/rules/ownership/shared_dependents.h"

namespace unknot {
namespace {

QString namesOf(const Objects& objects) {
    QStringList names;
    for (const Object* object : objects)
        names << object->name();
    return names.join(", ");
}

SharedDependent harmOfDeleting(const OwnershipGraph& graph, const Object& shared, const Object& owner,
                               const Collection& gone) {
    SharedDependent harm{&shared, &owner, {}, {}};
    for (const Object* user : graph.users(shared)) {
        if (gone.contains(user))
            continue;
        const Objects lineage = graph.lineage(*user);
        const auto peer = std::ranges::find_if(
            lineage, [&](const Object* each) { return each->id.kind == owner.id.kind && !gone.contains(each); });
        if (peer == lineage.end())
            continue;
        harm.survivingUsers.push_back(user);
        harm.peers.push_back(*peer);
    }
    std::ranges::sort(harm.peers, std::less{}, &Object::id);
    harm.peers.erase(std::ranges::unique(harm.peers).begin(), harm.peers.end());
    return harm;
}

Objects survivingUsersOf(const OwnershipGraph& graph, const Object& shared, const Collection& gone) {
    Objects users = graph.users(shared);
    std::erase_if(users, [&](const Object* user) {
        return gone.contains(user) || (user->as<Pod>() != nullptr && user->as<Pod>()->hasFinished());
    });
    return users;
}

/// An owner that makes an object only for others, as a Certificate does its Secret, is meant to take it along.
bool isMadeForOthers(const OwnershipGraph& graph, const SharedDependent& harm, const Collection& gone) {
    const auto isBarePod = [](const Object* user) { return user->as<Pod>() != nullptr && user->owners.empty(); };
    return harm.shared->id.kind != resources::accounts.kind && std::ranges::none_of(harm.survivingUsers, isBarePod) &&
           std::ranges::none_of(graph.users(*harm.shared), [&](const Object* user) { return gone.contains(user); });
}

bool mayServePeers(const OwnershipGraph& graph, const Object& shared, const Object& owner) {
    return shared.as<Service>() != nullptr && servesAnyone(graph, shared) && !shared.name().contains(owner.name());
}

bool hasUserBelow(const OwnershipGraph& graph, const Object& shared, const Kind& kind) {
    return std::ranges::any_of(graph.users(shared), [&](const Object* user) {
        return std::ranges::any_of(graph.lineage(*user), [&](const Object* above) { return above->id.kind == kind; });
    });
}

using Collections = std::unordered_map<const Object*, Collection>;

std::optional<SharedDependent> harmTo(const OwnershipGraph& graph, const Object& shared, Collections& collected) {
    std::optional<SharedDependent> toOutsiders;
    for (const Object* owner : graph.lineage(shared)) {
        // After the first harm, only one to the owner's peers is worth the search, which is long in a deep chain.
        if (owner == &shared || (toOutsiders && !hasUserBelow(graph, shared, owner->id.kind)))
            continue;
        Collection& gone = collected[owner];
        if (gone.inOrder.empty())
            gone = collectedWith(graph, {owner});
        if (!gone.contains(&shared))
            continue;
        SharedDependent harm = harmOfDeleting(graph, shared, *owner, gone);
        if (!harm.peers.empty())
            return harm;
        harm.survivingUsers = survivingUsersOf(graph, shared, gone);
        const bool isNeeded = harm.survivingUsers.empty()
                                  ? shared.isOwnedBy(*owner) && mayServePeers(graph, shared, *owner)
                                  : !isMadeForOthers(graph, harm, gone);
        if (!toOutsiders && isNeeded && !graph.peersOf(*owner).empty())
            toOutsiders = harm;
    }
    return toOutsiders;
}

} // namespace

std::vector<SharedDependent> findSharedDependents(const OwnershipGraph& graph) {
    std::vector<SharedDependent> found;
    Collections collected;
    for (const auto& [kind, store] : graph.snapshot().stores())
        for (const ObjectPtr& shared : store.objects)
            if (!shared->owners.empty() && (!graph.users(*shared).empty() || servesAnyone(graph, *shared)))
                if (auto harm = harmTo(graph, *shared, collected))
                    found.push_back(std::move(*harm));
    return found;
}

std::optional<Link> findNeedOf(const OwnershipGraph& graph, const Object& object) {
    constexpr Rule rule = "needed";
    const auto needIf = [&](const Objects& deleted) -> std::optional<Link> {
        const Collection gone = collectedWith(graph, deleted);
        const Text who =
            deleted.size() == 1 ? Text(deleted.front()->id.label()) : Text::tr("its owners %1").with(namesOf(deleted));
        if (!gone.contains(&object))
            return std::nullopt;
        // What the object owns would go with it.
        for (const Object* lost : collectedWith(graph, {&object}).inOrder) {
            if (const Objects users = survivingUsersOf(graph, *lost, gone); !users.empty())
                return Link::holds(rule, Text::tr("Deleting %1 would also delete %2, which %3 still uses")
                                             .with(who, lost->id.label(), users.front()->id.label()))
                    .on(users.front()->id);
            if (isDisk(*lost) || isContainer(*lost) ||
                (servesAnyone(graph, *lost) && !graph.peersOf(*deleted.front()).empty()))
                return Link::holds(rule, Text::tr("Deleting %1 would also delete %2").with(who, lost->id.label()))
                    .on(lost->id);
        }
        return std::nullopt;
    };
    for (const Object* each : graph.lineage(object)) {
        if (auto need = each != &object ? needIf({each}) : std::nullopt)
            return need;
        if (auto need = graph.owners(*each).size() > 1 ? needIf(graph.owners(*each)) : std::nullopt)
            return need;
    }
    for (const Object* owner : graph.owners(object))
        if (const Object* peer = silentPeerOf(graph, *owner, object))
            return Link::unknown(rule, Text::tr("Unknot cannot tell which %1 is used by %2, so it may need this one")
                                           .with(object.id.kind.name, peer->id.label()))
                .on(peer->id);
    return std::nullopt;
}

const Object* silentPeerOf(const OwnershipGraph& graph, const Object& owner, const Object& object) {
    const auto usesItsLike = [&](const Object* each) {
        return each->id.kind == object.id.kind || std::ranges::any_of(graph.used(*each), [&](const Object* used) {
                   return used->id.kind == object.id.kind;
               });
    };
    if (!isNamedAfter(object, owner))
        for (const Object* peer : graph.peersOf(owner))
            if (!object.isOwnedBy(*peer) && std::ranges::none_of(collectedWith(graph, {peer}).inOrder, usesItsLike))
                return peer;
    return nullptr;
}

bool servesAnyone(const OwnershipGraph& graph, const Object& object) {
    const auto lacksSelector = [](const Object* each) {
        return each->as<Service>() != nullptr && each->as<Service>()->selector.isEmpty();
    };
    return lacksSelector(&object) ||
           (object.id.kind == resources::endpointSlices.kind && std::ranges::any_of(graph.used(object), lacksSelector));
}

bool isNamedAfter(const Object& object, const Object& owner) {
    return object.name() == owner.name() || object.name().startsWith(owner.name() + '-') ||
           object.name().endsWith('-' + owner.name());
}

Objects sharedWithPeers(const OwnershipGraph& graph, const Object& owner, const Collection& gone) {
    // An operator takes the account first, also for an owner that never gets a pod to use it.
    const auto needsNoUser = [&](const Object& each) {
        return each.id.kind == resources::accounts.kind || servesAnyone(graph, each);
    };
    Objects shared;
    for (const Object* peer : graph.peersOf(owner))
        for (const Object* each : graph.dependents(*peer))
            if (!each->isOwnedBy(owner) && std::ranges::count(shared, each) == 0 &&
                ((needsNoUser(*each) && !isNamedAfter(*each, *peer)) ||
                 std::ranges::any_of(graph.users(*each), [&](const Object* user) { return gone.contains(user); })))
                shared.push_back(each);
    return shared;
}

Text SharedDependent::describe() const {
    if (survivingUsers.empty())
        return Text::tr("Deleting %1 would also delete %2, which has no selector and may serve every %3.")
            .with(owner->id.label(), shared->id.label(), owner->id.kind.name);
    if (peers.empty())
        return Text::tr(
                   "Deleting %1 would also delete %2, which %n other object(s) would still need, {namely|such as} %3.",
                   nullptr, countOf(survivingUsers))
            .with(owner->id.label(), shared->id.label(), survivingUsers.front()->id.label());
    return Text::tr("Deleting %1 would also delete %2, which %3 %4 still needs.")
        .with(owner->id.label(), shared->id.label(), owner->id.kind.name, namesOf(peers));
}

Text SharedDependent::describeHarm() const {
    if (shared->id.kind == resources::accounts.kind)
        return Text::tr("Running pods would get 401 from the API server while they still look healthy. A new account "
                        "of the same name does not help them, because their tokens are bound to the old UID.");
    return Text::tr("The objects that use it would keep running without it.");
}

std::vector<Link> SharedDependent::proof() const {
    QStringList ownerNames;
    for (const OwnerReference& reference : shared->owners)
        ownerNames << reference.kind.name + ' ' + reference.name;

    constexpr size_t mostUsersShown = 20;
    std::vector<Link> uses;
    for (size_t index = 0; index < std::min(survivingUsers.size(), mostUsersShown); ++index)
        uses.push_back(Link::holds("uses", Text::tr("%1 uses it").with(survivingUsers[index]->id.label()))
                           .on(survivingUsers[index]->id));

    return {
        Link::holds("owned", Text::tr("%1 is owned by %2").with(shared->id.label(), ownerNames.join(", ")))
            .on(shared->id, "metadata.ownerReferences", ownerNames.join(", ")),
        Link::holds(
            "collected",
            Text::tr("Without %1 it has no owner left, so the garbage collector deletes it").with(owner->id.label()))
            .on(owner->id, "metadata.uid", owner->uid),
        survivingUsers.empty()
            ? Link::unknown("peer-uses", Text::tr("Nothing shows who uses a Service without a selector"))
                  .on(shared->id, "spec.selector")
            : Link::holds("peer-uses",
                          peers.empty() ? Text::tr("%n object(s) would still need it", nullptr, countOf(survivingUsers))
                                        : Text::tr("%1 %2 would still have %n object(s) that {needs|need} it", nullptr,
                                                   countOf(survivingUsers))
                                              .with(owner->id.kind.name, namesOf(peers)))
                  .on((peers.empty() ? survivingUsers : peers).front()->id)
                  .because(uses)};
}

} // namespace unknot
