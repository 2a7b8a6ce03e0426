#include "core/rules/ownership/ownership_graph.h"

#include <algorithm>

namespace unknot {

OwnershipGraph::OwnershipGraph(const Snapshot& snapshot) : m_snapshot(&snapshot) {
    qsizetype count = 0;
    for (const auto& [kind, store] : snapshot.stores())
        count += std::ssize(store.objects);
    m_byUid.reserve(count);
    for (const bool ofKnownKinds : {true, false}) {
        for (const auto& [kind, store] : snapshot.stores()) {
            if ((resources::known(kind) != nullptr) != ofKnownKinds)
                continue;
            for (const ObjectPtr& object : store.objects) {
                if (object->uid.isEmpty())
                    continue;
                const Object*& holder = m_byUid[object->uid];
                if (holder != nullptr && holder->id.kind != kind && holder->name() == object->name())
                    m_canonical.emplace(object.get(), holder);
                else
                    holder = object.get();
            }
        }
    }

    for (const auto& [kind, store] : snapshot.stores()) {
        for (const ObjectPtr& object : store.objects) {
            if (m_canonical.contains(object.get()))
                continue;
            for (const Object* owner : owners(*object))
                m_dependents[owner].push_back(object.get());
            for (const auto& [resource, name] : object->uses)
                if (const Object* used = snapshot.findObject(*resource, object->ns(), name).object)
                    addUse(*object, *used);
            if (const auto* references = object->references.known())
                for (const ObjectId& id : *references)
                    if (const Object* used = snapshot.withId(id))
                        addReferrer(*object, canonical(*used));
        }
    }
    addBindingUses();
    addServiceUses();
    m_protections = listProtections(snapshot);
    for (const Protection& each : m_protections.items)
        if (const Object* object = snapshot.withId(each.object); object != nullptr && isInForce(snapshot, each))
            m_inForce.emplace(&canonical(*object), each);
}

Objects OwnershipGraph::peersOf(const Object& object) const {
    Objects peers = m_snapshot->listObjects(m_snapshot->store(object.id.kind).resource, {object.ns()}).items;
    std::erase_if(peers, [&](const Object* each) { return each == &object || each->terminating; });
    return peers;
}

const Protection* OwnershipGraph::protectionOf(const Object& object) const {
    const auto found = m_inForce.find(&object);
    return found == m_inForce.end() ? nullptr : &found->second;
}

OwnershipGraph::Owner OwnershipGraph::resolve(const Object& dependent, const OwnerReference& reference) const {
    const Store& store = m_snapshot->store(reference.kind);
    const Object* owner = m_byUid.value(reference.uid);
    const bool scopeIsKnown = owner != nullptr || !store.readIn.empty();
    const bool namespaced = owner != nullptr ? !owner->ns().isEmpty() : store.resource.scope == Scope::Namespaced;
    if (!store.served || (!store.versions.isEmpty() &&
                          !store.versions.contains(reference.apiVersion.mid(reference.apiVersion.indexOf('/') + 1))))
        return {OwnerState::NotServed};
    if (scopeIsKnown && namespaced && dependent.ns().isEmpty())
        return {OwnerState::OutOfScope};

    if (owner != nullptr) // The collector looks for a namespaced owner only beside its dependent.
        return !namespaced || owner->ns() == dependent.ns() ? Owner{OwnerState::Present, owner}
                                                            : Owner{OwnerState::Gone};
    return {store.gapIn(reference.kind, namespaced ? dependent.ns() : QString()) ? OwnerState::Unknown
                                                                                 : OwnerState::Gone};
}

bool OwnershipGraph::hasUnknownAncestor(const Object& dependent) const {
    for (const Object* object : lineage(dependent))
        for (const OwnerReference& reference : object->owners)
            if (resolve(*object, reference).state == OwnerState::Unknown)
                return true;
    return false;
}

Objects OwnershipGraph::owners(const Object& dependent) const {
    Objects present;
    for (const OwnerReference& reference : dependent.owners)
        if (const Object* owner = resolve(dependent, reference).object)
            present.push_back(owner);
    return present;
}

Objects OwnershipGraph::lineage(const Object& object) const {
    Objects line{&object};
    for (size_t next = 0; next < line.size(); ++next)
        for (const Object* owner : owners(*line[next]))
            if (std::ranges::count(line, owner) == 0)
                line.push_back(owner);
    return line;
}

const Objects& OwnershipGraph::edgesOf(const Edges& edges, const Object& object) {
    static const Objects none;
    const auto found = edges.find(&object);
    return found == edges.end() ? none : found->second;
}

const Objects& OwnershipGraph::users(const Object& used) const {
    if (const auto accounts = m_accountsToFollow.extract(&used)) {
        std::set<const Object*> seen;
        for (const Object* account : accounts.mapped())
            for (const Object* user : edgesOf(m_users, *account))
                if (seen.insert(user).second)
                    m_users[&used].push_back(user);
    }
    return edgesOf(m_users, used);
}

Objects OwnershipGraph::furtherUsers(const Object& used, ObjectSet& followed) const {
    Objects found = edgesOf(m_users, used);
    for (const Object* account : edgesOf(m_accountsToFollow, used))
        if (followed.insert(account).second)
            std::ranges::copy(edgesOf(m_users, *account), std::back_inserter(found));
    return found;
}

void OwnershipGraph::addUse(const Object& user, const Object& used) {
    Objects& known = m_used[&user];
    if (std::ranges::count(known, &used) > 0)
        return;
    known.push_back(&used);
    m_users[&used].push_back(&user);
}

const Object& OwnershipGraph::canonical(const Object& object) const {
    const auto found = m_canonical.find(&object);
    return found == m_canonical.end() ? object : *found->second;
}

void OwnershipGraph::addReferrer(const Object& user, const Object& used) {
    if (Objects& known = m_users[&used]; known.empty() || known.back() != &user)
        known.push_back(&user);
}

void OwnershipGraph::addBindingUses() {
    for (const Resource* kind : Resources{&resources::clusterRoleBindings, &resources::roleBindings}) {
        for (const Binding* binding : m_snapshot->list<Binding>({}, *kind).items) {
            for (const QString& ns : binding->accountGroups())
                for (const Object* account : m_snapshot->listObjects(resources::accounts, {ns}).items)
                    addReferrer(*account, *binding);
            for (const ObjectId& id : binding->accounts()) {
                const Object* account = m_snapshot->findObject(resources::accounts, id.ns, id.name).object;
                if (account == nullptr)
                    continue;
                m_bindings[account].push_back(binding);
                if (binding->owners.empty())
                    m_accountsToFollow[binding].push_back(account);
                else
                    for (const Object* user : users(*account))
                        addUse(*user, *binding);
            }
        }
    }
}

void OwnershipGraph::addServiceUses() {
    for (const Service* service : m_snapshot->list<Service>().items)
        if (!service->selector.isEmpty())
            for (const Pod* pod : m_snapshot->list<Pod>({service->ns(), Selector::matching(service->selector)}).items)
                addUse(*pod, *service);
}

} // namespace unknot
