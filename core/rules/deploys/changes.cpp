#include "core/rules/deploys/changes.h"

namespace unknot {

bool isHarmlessKind(const Kind& kind) {
    using namespace resources;
    static const QStringList groups{"",
                                    "apps",
                                    "batch",
                                    "autoscaling",
                                    "policy",
                                    "networking.k8s.io",
                                    rbacGroup,
                                    "admissionregistration.k8s.io",
                                    "apiregistration.k8s.io",
                                    "scheduling.k8s.io",
                                    "node.k8s.io",
                                    "coordination.k8s.io",
                                    "discovery.k8s.io",
                                    "storage.k8s.io",
                                    "gateway.networking.k8s.io"};
    return groups.contains(kind.group) &&
           std::ranges::count(Resources{&claims, &volumes, &namespaces, &nodes, &statefulSets}, kind,
                              &Resource::kind) == 0;
}

bool listsWord(const QString& list, const QString& word) {
    return std::ranges::any_of(
        list.split(','), [&](const QString& each) { return each.trimmed().compare(word, Qt::CaseInsensitive) == 0; });
}

ObjectId Changes::placed(const Manifest& manifest, const QString& ns) const {
    const ObjectId& id = manifest.object->id;
    const Resource* declared = resources::known(id.kind);
    const Scope scope = declared != nullptr ? declared->scope : snapshot.store(id.kind).resource.scope;
    return {id.kind, scope == Scope::Cluster ? QString() : id.ns.isEmpty() ? ns : id.ns, id.name};
}

const Object* Changes::live(const ObjectId& id) {
    namespaces.insert(id.ns);
    const Object* object = snapshot.withId(id);
    if (object == nullptr && !isHarmlessKind(id.kind))
        noteUnseen(id.kind, id.ns);
    return object;
}

void Changes::noteUnseen(const Kind& kind, const QString& ns) {
    if (const auto gap = snapshot.store(kind).gapIn(kind, ns);
        gap && std::ranges::count(unseen, kind, &UnreadKind::kind) == 0)
        unseen.push_back({kind, ns, *gap});
}

void Changes::remove(const ObjectId& id) {
    if (live(id) != nullptr) {
        deleted.push_back(id);
        return;
    }
    const Text unread = Text::tr("%1 would be deleted, but Unknot did not read it").with(id.label());
    if (snapshot.store(id.kind).gapIn(id.kind, id.ns))
        unreadRemovals.leaveOpen(resources::definitions, unread);
    // A dump can lack an object, and have what that owns or holds.
    const bool isNamespace = id.kind == resources::namespaces.kind;
    const auto isIt = [&](const OwnerReference& owner) { return owner.kind == id.kind && owner.name == id.name; };
    for (const Resource* kind : Resources{&resources::claims, &resources::statefulSets})
        for (const Object* each : snapshot.listObjects(*kind, {isNamespace ? id.name : id.ns}).items)
            if (isNamespace || std::ranges::any_of(each->owners, isIt))
                removePerhaps(each->id, unread);
}

void Changes::removePerhaps(const ObjectId& id, const Text& reason) {
    if (live(id) != nullptr)
        perhaps.push_back({id, reason});
}

void Changes::spare(const ObjectId& id, const Text& reason) {
    if (snapshot.withId(id) != nullptr)
        spared.push_back({id, Text::tr("%1 stays: %2").with(id.label(), reason)});
}

void Changes::doubtOtherCluster(const Resource& kind, const Object& manager) {
    doubts.leaveOpen(kind, Text::tr("%1 deploys to another cluster, which was not read").with(manager.id.label()));
}

void Changes::failToUnderstand(const Object& object, const Text& reason) {
    notUnderstood.push_back({object.id, reason});
    perhaps.push_back({.id = object.id, .reason = reason, .isOnlyChanged = true});
}

} // namespace unknot
