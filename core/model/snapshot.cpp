#include "core/model/snapshot.h"

#include "core/model/enums.h"
#include "core/model/error.h"
#include "core/model/kind_names.h"
#include "core/model/query_index.h"

#include <algorithm>
#include <span>

namespace unknot {
namespace {

std::tuple<const QString&, const QString&> placeOf(const ObjectPtr& object) {
    return {object->ns(), object->name()};
}

/// Of two copies of one object, the later revision comes first.
bool standsBefore(const ObjectPtr& one, const ObjectPtr& other) {
    if (placeOf(one) != placeOf(other))
        return placeOf(one) < placeOf(other);
    return one->resourceVersion.toULongLong() > other->resourceVersion.toULongLong();
}

void putInOrder(std::vector<ObjectPtr>& objects) {
    if (!std::ranges::is_sorted(objects, standsBefore))
        std::ranges::stable_sort(objects, standsBefore);
    const auto repeated = std::ranges::unique(objects, std::equal_to{}, placeOf);
    objects.erase(repeated.begin(), repeated.end());
}

std::span<const ObjectPtr> objectsIn(const Store& store, const QString& ns) {
    if (ns.isEmpty())
        return store.objects;
    return std::ranges::equal_range(store.objects, ns, std::less{}, &Object::ns);
}

Answer answerFrom(const Store& store, const GetObject& get) {
    const QString place = get.resource.scope == Scope::Namespaced ? get.ns : QString();
    const auto found = std::ranges::equal_range(store.objects, std::tie(place, get.name), std::less{}, placeOf);
    return found.empty() ? Answer{.gap = store.gapIn(get.resource.kind, place)} : Answer{{found.front().get()}};
}

Answer answerFrom(const Store& store, const ListObjects& list, QueryIndex& index) {
    constexpr size_t worthAnIndex = 128;
    const Query& query = list.query;
    Answer answer{.gap = store.gapIn(list.resource.kind, query.ns)};
    const std::span<const ObjectPtr> nearby = objectsIn(store, query.ns);
    const auto* narrowed =
        nearby.size() < worthAnIndex ? nullptr : index.candidates(list.resource.kind, store.objects, query);
    if (narrowed != nullptr && narrowed->size() < nearby.size()) {
        std::ranges::copy_if(*narrowed, std::back_inserter(answer.objects),
                             [&](const Object* each) { return query.matches(*each); });
        return answer;
    }
    for (const ObjectPtr& object : nearby)
        if (query.matches(*object))
            answer.objects.push_back(object.get());
    return answer;
}

} // namespace

std::optional<Gap> Store::gapIn(const Kind& kind, const QString& ns) const {
    if (!served || readIn.contains({}) || readIn.contains(ns))
        return std::nullopt;
    for (const QString& place : {ns, QString()})
        if (const auto gap = gaps.find(place); gap != gaps.end())
            return gap->second;
    if (readIn.empty())
        return Gap{Gap::Reason::NotCollected, (objects.empty() ? Text::tr("the source holds no %1")
                                                               : Text::tr("the source holds no complete list of %1"))
                                                  .with(kind.name)};
    return Gap{Gap::Reason::NotCollected, ns.isEmpty()
                                              ? Text::tr("the source may not cover every namespace")
                                              : Text::tr("the source holds no %1 of namespace %2").with(kind.name, ns)};
}

Snapshot::Snapshot(std::map<Kind, Store> stores, QDateTime now, Kinds kinds, QStringList lostFiles)
    : m_stores(std::move(stores)), m_now(std::move(now)), m_kinds(kinds), m_lostFiles(std::move(lostFiles)),
      m_index(std::make_shared<QueryIndex>()) {
    for (auto& [kind, store] : m_stores)
        putInOrder(store.objects);
}

Snapshot Snapshot::with(Readings readings, std::optional<Store> events) && {
    m_readings = std::move(readings);
    if (events) {
        putInOrder(events->objects);
        m_stores[resources::events.kind] = std::move(*events);
        m_index = std::make_shared<QueryIndex>();
    }
    return std::move(*this);
}

Snapshot Snapshot::withUnstored(Readings answers) && {
    m_unstored = std::move(answers);
    return std::move(*this);
}

const Store& Snapshot::store(const Kind& kind) const {
    static const Store nothingRead;
    static const Store notServed{.served = false};
    auto found = m_stores.find(kind);
    if (found == m_stores.end())
        found = m_stores.find(Kind::anyOf(kind.group));
    if (found != m_stores.end())
        return found->second;
    return m_kinds == Kinds::Discovered ? notServed : nothingRead;
}

const Store* storeSpelled(const std::map<Kind, Store>& stores, const QString& kind) {
    // The core group sorts first, and wins a name that two groups share, as in kubectl.
    for (const auto& [key, store] : stores)
        if (store.served && isSpellingOf(kind, store.resource, store.shortNames))
            return &store;
    return nullptr;
}

QStringList namespacesAround(const QString& ns) {
    return ns.isEmpty() ? QStringList() : QStringList{ns};
}

const Object* Snapshot::withId(const ObjectId& id) const {
    const auto found = std::ranges::equal_range(store(id.kind).objects, std::tie(id.ns, id.name), std::less{}, placeOf);
    return found.empty() ? nullptr : found.front().get();
}

std::vector<const Object*> Snapshot::withUids(const QStringList& uids) const {
    std::vector<const Object*> found;
    for (const auto& [kind, holder] : m_stores)
        for (const ObjectPtr& object : holder.objects)
            if (uids.contains(object->uid))
                found.push_back(object.get());
    return found;
}

const Store& Snapshot::spelled(const QString& kind, const QString& ns, const QString& name) const {
    const Store* first = storeSpelled(m_stores, kind);
    if (first == nullptr)
        throw Error(Text::tr("Nothing of the kind \"%1\" was read.").with(kind));
    // The core group has no name by which to choose it.
    if (first->resource.kind.group.isEmpty())
        return *first;
    QStringList choices;
    std::set<QString> uids;
    for (const auto& [key, each] : m_stores) {
        if (!each.served || !isSpellingOf(kind, each.resource, each.shortNames))
            continue;
        choices << key.qualified().toLower();
        const Object* object = withId(each.resource.id(ns, name));
        uids.insert(object != nullptr && !object->uid.isEmpty() ? object->uid : choices.last());
    }
    if (uids.size() > 1) // One object that two groups serve is no choice.
        throw Error(Text::tr("\"%1\" is ambiguous. Name one of these: %2.").with(kind, choices.join(", ")));
    return *first;
}

const Object& Snapshot::named(const QString& kind, const QString& ns, const QString& name) const {
    return requireObject(spelled(kind, ns, name).resource, ns, name);
}

std::vector<const Object*> Snapshot::selected(const QString& kind, const QString& ns, const Selector& labels) const {
    const Resource& resource = spelled(kind, ns, {}).resource;
    auto [objects, gap] = listObjects(resource, {resource.id(ns, {}).ns, labels});
    if (gap)
        throw unreadable(resource.plural, *gap);
    return objects;
}

Answer Snapshot::ask(const Question& question) const {
    return std::visit(
        Visitor{[&](const GetObject& get) { return answerFrom(store(get.resource.kind), get); },
                [&](const ListObjects& list) { return answerFrom(store(list.resource.kind), list, *m_index); },
                [&](const GetSurroundings&) { return Answer{.surroundings = this}; },
                [&](const auto& /*ofALiveCluster*/) {
                    for (const Readings* answers : {&m_readings, &m_unstored})
                        if (const auto kept =
                                answers->isEmpty() ? answers->cend() : answers->constFind(keyOf(question));
                            kept != answers->cend())
                            return *kept;
                    return Answer{.gap = Gap{Gap::Reason::NotCollected, Text::tr("only a live cluster can be asked")}};
                }},
        question);
}

bool Snapshot::showsNamespace(const QString& ns) const {
    return withId(resources::namespaces.id({}, ns)) != nullptr || std::ranges::any_of(m_stores, [&](const auto& each) {
               return std::ranges::binary_search(each.second.objects, ns, std::less{}, &Object::ns);
           });
}

std::vector<UnreadKind> Snapshot::unread(const QStringList& namespaces) const {
    std::vector<UnreadKind> result;
    for (const Resource* resource : resources::scanned()) {
        const Store& holder = store(resource->kind);
        const bool everywhere = namespaces.isEmpty() || resource->scope == Scope::Cluster;
        // A file cannot tell whether it covers every namespace. That is no reason to call all of it unread.
        if (everywhere && !holder.readIn.empty() && holder.gaps.empty())
            continue;
        for (const QString& ns : everywhere ? QStringList{QString()} : namespaces)
            if (auto gap = holder.gapIn(resource->kind, ns))
                result.push_back({resource->kind, ns, std::move(*gap)});
    }
    for (const auto& [kind, holder] : m_stores)
        if (std::ranges::count(resources::scanned(), kind, &Resource::kind) == 0)
            for (const auto& [ns, gap] : holder.gaps)
                result.push_back({kind, ns, gap});
    return result;
}

} // namespace unknot
