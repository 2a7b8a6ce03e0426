#include "core/dumps/snapshot_builder.h"

#include "core/model/kind_names.h"
#include "core/model/snapshot_format.h"
#include "core/model/stored_fields.h"

#include <QRegularExpression>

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

std::vector<Kind> kindsNamedBy(const QString& path) {
    static const QRegularExpression decoration(R"((-errors)?\.\w+$|-)");
    std::vector<Kind> kinds;
    for (QString word : path.section('/', -2).split('/')) {
        word.remove(decoration);
        for (const Resource* resource : resources::scanned())
            if (isSpellingOf(word, *resource) || (word.endsWith('s') && isSpellingOf(word.chopped(1), *resource)))
                kinds.push_back(resource->kind);
    }
    return kinds;
}

Store& SnapshotBuilder::add(const ObjectPtr& object) {
    Store& store = m_stores[object->id.kind];
    if (store.resource.version.isEmpty())
        store.resource = guessResource(object->apiVersion, object->id.kind,
                                       object->ns().isEmpty() ? Scope::Cluster : Scope::Namespaced);
    store.served = true;
    store.objects.push_back(object);
    return store;
}

void SnapshotBuilder::addListed(const std::vector<ObjectPtr>& objects) {
    for (const ObjectPtr& object : objects) {
        Store& store = add(object);
        if (store.resource.scope == Scope::Cluster || !object->ns().isEmpty())
            store.readIn.insert(store.resource.scope == Scope::Cluster ? QString() : object->ns());
        m_hasLists = true;
    }
}

void SnapshotBuilder::addSnapshot(const QJsonObject& header, const std::vector<ObjectPtr>& objects) {
    for (auto& [kind, described] : storesOfHeader(header)) {
        if (const auto [store, isNew] = m_stores.try_emplace(kind, described); !isNew)
            store->second.readIn.merge(described.readIn);
    }
    StoredFields fields(header["fields"]);
    for (const ObjectPtr& object : objects)
        add(fields.limit(object));
    m_capturedAt = QDateTime::fromString(header["capturedAt"].toString(), Qt::ISODate);
    m_kinds = header["discovered"].toBool() ? Snapshot::Kinds::Discovered : Snapshot::Kinds::Some;
}

void SnapshotBuilder::doubt(const Kind& kind, const Text& cause) {
    m_doubts.try_emplace(kind, cause);
}

void SnapshotBuilder::doubtFile(const QString& name, const std::vector<ObjectPtr>& seen, const Text& cause) {
    std::vector<Kind> kinds = kindsNamedBy(name);
    for (const ObjectPtr& object : seen)
        kinds.push_back(object->id.kind);
    // It may have held anything, and a missing node is what would prove too much.
    for (const Kind& kind : kinds.empty() ? std::vector{resources::nodes.kind} : kinds)
        doubt(kind, cause);
}

void SnapshotBuilder::doubtRedacted() {
    const Text cause = Text::tr("the source redacts values that the rules compare");
    for (auto& [kind, store] : m_stores) {
        // Two redacted values would compare equal.
        if (std::erase_if(store.objects,
                          [](const ObjectPtr& each) { return isRedacted(each->name()) || isRedacted(each->uid); }) > 0)
            doubt(kind, cause);
        const auto hasRedactedLabel = [](const ObjectPtr& node) {
            return std::any_of(node->labels.begin(), node->labels.end(), isRedacted);
        };
        if ((kind == resources::nodes.kind && std::ranges::any_of(store.objects, hasRedactedLabel)) ||
            (kind == resources::volumes.kind && std::ranges::any_of(store.objects, hasRedactedPin)))
            doubt(resources::nodes.kind, cause);
    }
}

Snapshot SnapshotBuilder::finish(const std::optional<QDateTime>& now) && {
    doubtRedacted();
    for (const auto& [kind, cause] : m_doubts) {
        Store& store = m_stores[kind];
        if (const Resource* known = resources::known(kind); known != nullptr && store.objects.empty())
            store.resource = *known;
        store.readIn.clear();
        store.gaps.insert_or_assign(QString(), Gap{Gap::Reason::Failed, cause});
    }
    return {std::move(m_stores), now.value_or(m_capturedAt.isValid() ? m_capturedAt : QDateTime::currentDateTimeUtc()),
            m_hasLists ? Snapshot::Kinds::Some : m_kinds};
}

} // namespace unknot
