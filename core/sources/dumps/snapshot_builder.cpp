#include "core/sources/dumps/snapshot_builder.h"

#include "core/model/condition.h"
#include "core/model/kind_names.h"
#include "core/model/snapshot_format.h"
#include "core/model/stored_fields.h"

namespace unknot {

namespace {

bool isRedacted(const QString& value) {
    return value.contains(u"***HIDDEN***");
}

bool hasRedactedPin(const ObjectPtr& object) {
    const auto* volume = object->as<Volume>();
    if (volume == nullptr)
        return false;
    for (const NodeSelectorTerm& term : volume->requiredNodeAffinity)
        for (const Requirement& requirement : term.labels.requirements)
            if (std::ranges::any_of(requirement.values, isRedacted))
                return true;
    return false;
}

} // namespace

Store& SnapshotBuilder::storeOf(const Resource& resource) {
    Store& store = m_stores[resource.kind];
    if (store.resource.version.isEmpty())
        store.resource = resource;
    store.served = true;
    return store;
}

Store& SnapshotBuilder::add(const ObjectPtr& object) {
    Store& store = m_stores[object->id.kind];
    // An empty list could only guess the scope.
    if (store.resource.version.isEmpty() || (store.objects.empty() && m_hasLists && store.versions.isEmpty()))
        store.resource = guessResource(object->apiVersion, object->id.kind,
                                       object->ns().isEmpty() ? Scope::Cluster : Scope::Namespaced);
    store.served = true;
    store.objects.push_back(object);
    return store;
}

void SnapshotBuilder::addUnlisted(const std::vector<ObjectPtr>& objects, bool areRefetched) {
    for (const ObjectPtr& object : objects) {
        m_hasLists = true;
        m_singles.insert(object.get());
        if (areRefetched)
            m_refetched.insert(object.get());
        add(object);
    }
}

void SnapshotBuilder::notePage(const Kind& kind, const QString& ns, const QJsonObject& metadata,
                               const std::vector<ObjectPtr>& objects, const QString& file) {
    PagedList& list = m_pagedLists[{kind, ns, metadata["resourceVersion"].toString()}];
    qint64 remaining = 0;
    if (const QString next = metadata["continue"].toString(); !next.isEmpty() && next != "null") {
        // With a selector the server does not count what remains, and then nothing shows that no page is missing.
        remaining = metadata["remainingItemCount"].toInteger(INT_MAX);
        list.awaited.emplace(remaining, file);
    }
    if (!objects.empty())
        list.lengths.insert(std::ssize(objects) + remaining);
}

void SnapshotBuilder::addListed(const std::vector<ObjectPtr>& objects, const QString& folder) {
    std::set<QString>& nearby = m_namespacesByFolder[folder];
    for (const ObjectPtr& object : objects) {
        m_hasLists = true;
        Store& store = add(object);
        if (store.resource.scope == Scope::Cluster)
            store.readIn.insert({QString()});
        else if (!object->ns().isEmpty())
            store.readIn.insert(*nearby.insert(object->ns()).first);
    }
}

void SnapshotBuilder::addEmptyList(const Resource& resource, const QString& ns, const QString& folder) {
    m_hasLists = true;
    Store& store = storeOf(resource);
    if (resource.scope == Scope::Cluster || !ns.isEmpty())
        store.readIn.insert(resource.id(ns, {}).ns);
    else
        m_emptyInFolder.emplace(resource.kind, folder);
}

void SnapshotBuilder::addSnapshot(const QJsonObject& header, const std::vector<ObjectPtr>& objects) {
    for (auto& [kind, described] : storesOfHeader(header)) {
        for (auto& [ns, gap] : described.gaps)
            gap.isOfAFile = true;
        if (kind == resources::nodes.kind && described.readIn.contains({}))
            noteListedWithNodes(objects);
        if (const auto [store, isNew] = m_stores.try_emplace(kind, described); !isNew) {
            store->second.readIn.merge(described.readIn);
            store->second.gaps.merge(described.gaps);
        }
    }
    StoredFields fields(header["fields"]);
    for (const ObjectPtr& object : objects)
        add(fields.limit(object));
    m_lostFiles << header["lostFiles"].toVariant().toStringList();
    m_capturedAt = std::max(m_capturedAt, parseTimestamp(header["capturedAt"].toString()));
    m_readings.insert(readingsOfHeader(header));
    ++m_snapshots;
    m_kinds = header["discovered"].toBool() ? Snapshot::Kinds::Discovered : Snapshot::Kinds::Some;
}

void SnapshotBuilder::doubt(const Kind& kind, const QString& ns, const Text& cause) {
    m_doubts.try_emplace({kind, ns}, cause);
}

void SnapshotBuilder::noteListedWithNodes(const std::vector<ObjectPtr>& objects) {
    for (const ObjectPtr& object : objects)
        if (object->id.kind == resources::pods.kind)
            m_podsListedWithNodes.insert(object->uid);
}

QDateTime SnapshotBuilder::capturedAt() const {
    return !m_capturedAt.isValid() || isOneSnapshot() ? m_capturedAt : std::max(m_capturedAt, lastCreation());
}

QDateTime SnapshotBuilder::lastHeartbeat() const {
    const auto leases = m_stores.find(resources::leases.kind);
    if (leases == m_stores.end() || !leases->second.readIn.contains(Heartbeat::ofNodes))
        return {};
    QDateTime last;
    for (const ObjectPtr& object : leases->second.objects)
        if (const auto* lease = object->as<Heartbeat>())
            last = std::max(last, parseTimestamp(lease->renewed));
    return last;
}

QDateTime SnapshotBuilder::lastCreation() const {
    QString last; // They are all in UTC, so they sort as text.
    for (const auto& [kind, store] : m_stores)
        for (const ObjectPtr& object : store.objects)
            if (object->creationTimestamp.endsWith('Z'))
                last = std::max(last, object->creationTimestamp);
    return parseTimestamp(last);
}

void SnapshotBuilder::doubtRedacted() {
    const Text cause = Text::tr("the dump redacts values that Unknot has to compare");
    for (auto& [kind, store] : m_stores) {
        // Two redacted values would compare equal.
        if (std::erase_if(store.objects,
                          [](const ObjectPtr& each) { return isRedacted(each->name()) || isRedacted(each->uid); }) > 0)
            doubt(kind, {}, cause);
        const auto hasRedactedLabel = [](const ObjectPtr& node) {
            return std::any_of(node->labels.begin(), node->labels.end(), isRedacted);
        };
        if ((kind == resources::nodes.kind && std::ranges::any_of(store.objects, hasRedactedLabel)) ||
            (kind == resources::volumes.kind && std::ranges::any_of(store.objects, hasRedactedPin)))
            doubt(resources::nodes.kind, {}, cause);
    }
}

void SnapshotBuilder::doubtPartial() {
    for (const auto& [key, list] : m_pagedLists)
        for (const auto& [length, file] : list.awaited)
            if (!list.lengths.contains(length))
                doubt(std::get<Kind>(key), std::get<1>(key), Text::tr("%1 holds only some pages of a list").with(file));
    std::map<QString, bool> hasAPhase; // The API server gives every pod one.
    if (const auto pods = m_stores.find(resources::pods.kind); pods != m_stores.end())
        for (const ObjectPtr& object : pods->second.objects)
            hasAPhase[object->ns()] |= object->as<Pod>() == nullptr || !object->as<Pod>()->phase.isEmpty();
    for (const auto& [ns, has] : hasAPhase)
        if (!has)
            doubt(resources::pods.kind, ns, Text::tr("the dump has the pods, but leaves out their status"));
}

/// The dump's own objects can show that a list was filtered, or mixed with another cluster's.
void SnapshotBuilder::doubtContradictions() {
    QSet<QString> nodes;
    if (m_stores.contains(resources::nodes.kind))
        for (const ObjectPtr& node : m_stores[resources::nodes.kind].objects)
            nodes.insert(node->name());
    for (const auto& [kind, store] : m_stores) {
        QHash<std::pair<QString, QString>, QString> uids;
        for (const ObjectPtr& object : store.objects) {
            const Pod* pod = object->as<Pod>();
            if (pod != nullptr && pod->ready && pod->isLive() && !nodes.contains(pod->nodeName) &&
                m_stores.contains(resources::nodes.kind) && !m_podsListedWithNodes.contains(pod->uid))
                doubt(resources::nodes.kind, {},
                      Text::tr("%1 is Ready on node %2, which is missing from the dump")
                          .with(pod->id.toString(), pod->nodeName));
            if (m_refetched.contains(object.get()))
                continue;
            // Only one of two such objects is kept, and it could hide the other.
            const QString earlier = std::exchange(uids[{object->ns(), object->name()}], object->uid);
            if (!earlier.isEmpty() && earlier != object->uid)
                doubt(kind, object->ns(),
                      Text::tr("the dump has %1 with two UIDs, so it mixes different clusters or points in time")
                          .with(object->id.toString()));
        }
    }
}

Snapshot SnapshotBuilder::finish(const QDateTime& now) && {
    for (const auto& [kind, folder] : m_emptyInFolder)
        m_stores[kind].readIn.insert(m_namespacesByFolder[folder].begin(), m_namespacesByFolder[folder].end());
    doubtRedacted();
    doubtPartial();
    // Of two copies of one revision the first counts. One in a file of its own may have been saved to be edited.
    for (auto& [kind, store] : m_stores)
        std::ranges::stable_partition(store.objects,
                                      [&](const ObjectPtr& each) { return !m_singles.contains(each.get()); });
    if (!isOneSnapshot())
        doubtContradictions();
    for (const auto& [place, cause] : m_doubts) {
        const auto& [kind, ns] = place;
        Store& store = m_stores[kind];
        if (const Resource* known = resources::known(kind); known != nullptr && store.objects.empty())
            store.resource = *known;
        std::erase_if(store.readIn, [&, &doubted = ns](const QString& each) {
            return doubted.isEmpty() || each.isEmpty() || each == doubted;
        });
        const Gap gap{Gap::Reason::Failed, cause, true};
        store.gaps.insert_or_assign(ns, gap);
        store.gaps.try_emplace(QString(), gap);
    }
    return Snapshot(std::move(m_stores), now, m_hasLists ? Snapshot::Kinds::Some : m_kinds, m_lostFiles)
        .with(std::move(m_readings))
        .withUnstored(std::move(m_unstored));
}

} // namespace unknot
