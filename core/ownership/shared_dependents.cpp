#include "core/ownership/shared_dependents.h"

#include "core/ownership/collector.h"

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
        if (std::ranges::count(harm.peers, *peer) == 0)
            harm.peers.push_back(*peer);
    }
    std::ranges::sort(harm.peers, std::less{}, &Object::id);
    return harm;
}

} // namespace

std::vector<SharedDependent> findSharedDependents(const OwnershipGraph& graph) {
    std::vector<SharedDependent> found;
    std::unordered_map<const Object*, Collection> collected;
    for (const auto& [kind, store] : graph.snapshot().stores()) {
        for (const ObjectPtr& shared : store.objects) {
            if (shared->owners.empty() || graph.users(*shared).empty())
                continue;
            for (const Object* owner : graph.lineage(*shared)) {
                if (owner == shared.get())
                    continue;
                Collection& gone = collected[owner];
                if (gone.inOrder.empty())
                    gone = collectedWith(graph, {owner});
                if (!gone.contains(shared.get()))
                    continue;
                if (SharedDependent harm = harmOfDeleting(graph, *shared, *owner, gone); !harm.peers.empty()) {
                    found.push_back(std::move(harm));
                    break;
                }
            }
        }
    }
    return found;
}

Text SharedDependent::describe() const {
    return Text::tr("Deleting %1 would also delete %2, which %3 %4 still needs.")
        .with(owner->id.label(), shared->id.label(), owner->id.kind.name, namesOf(peers));
}

Text SharedDependent::describeHarm() const {
    if (shared->id.kind == resources::accounts.kind)
        return Text::tr("Running pods would get 401 from the API server while they still look healthy. A new account "
                        "of the same name does not help them, because their tokens are bound to the old UID.");
    return Text::tr("Its users would run on without it.");
}

std::vector<Link> SharedDependent::proof() const {
    QStringList ownerNames;
    for (const OwnerReference& reference : shared->owners)
        ownerNames << reference.kind.name + ' ' + reference.name;

    constexpr size_t mostUsersShown = 20;
    std::vector<Link> uses;
    for (size_t index = 0; index < std::min(survivingUsers.size(), mostUsersShown); ++index)
        uses.push_back(
            Link::holds({"uses", RuleSet::V1}, Text::tr("%1 uses it").with(survivingUsers[index]->id.label()))
                .on(survivingUsers[index]->id));

    return {
        Link::holds({"owned", RuleSet::V1},
                    Text::tr("%1 is owned by %2").with(shared->id.label(), ownerNames.join(", ")))
            .on(shared->id, "metadata.ownerReferences", ownerNames.join(", ")),
        Link::holds(
            {"collected", RuleSet::V1},
            Text::tr("Without %1 it has no owner left, so the garbage collector deletes it").with(owner->id.label()))
            .on(owner->id, "metadata.uid", owner->uid),
        Link::holds({"peer-uses", RuleSet::V1},
                    Text::tr("%1 %2 would be left with %n object(s) in need of it", nullptr, countOf(survivingUsers))
                        .with(owner->id.kind.name, namesOf(peers)))
            .on(peers.front()->id)
            .because(uses)};
}

} // namespace unknot
