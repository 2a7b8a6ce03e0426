#include "core/dumps/stocktaking.h"

#include "core/model/kind_names.h"
#include "core/model/snapshot_format.h"

#include <QRegularExpression>

namespace unknot {

namespace {

bool isRedacted(const QString& value) {
    return value.contains(u"***HIDDEN***");
}

bool hasRedactedPin(const ObjectPtr& volume) {
    for (const NodeSelectorTerm& term : static_cast<const Volume&>(*volume).requiredNodeAffinity)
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

Shelf& Stocktaking::shelve(const ObjectPtr& object) {
    Shelf& shelf = m_shelves[object->id.kind];
    if (shelf.resource.version.isEmpty())
        shelf.resource = guessResource(object->apiVersion, object->id.kind,
                                       object->ns().isEmpty() ? Scope::Cluster : Scope::Namespaced);
    shelf.served = true;
    shelf.objects.push_back(object);
    return shelf;
}

void Stocktaking::addListed(const std::vector<ObjectPtr>& objects) {
    for (const ObjectPtr& object : objects) {
        Shelf& shelf = shelve(object);
        if (shelf.resource.scope == Scope::Cluster || !object->ns().isEmpty())
            shelf.readIn.insert(shelf.resource.scope == Scope::Cluster ? QString() : object->ns());
        m_hasLists = true;
    }
}

void Stocktaking::addSnapshot(const QJsonObject& header, const std::vector<ObjectPtr>& objects) {
    for (auto& [kind, described] : shelvesOfHeader(header)) {
        if (const auto [shelf, isNew] = m_shelves.try_emplace(kind, described); !isNew)
            shelf->second.readIn.merge(described.readIn);
    }
    for (const ObjectPtr& object : objects)
        shelve(object);
    m_capturedAt = QDateTime::fromString(header["capturedAt"].toString(), Qt::ISODate);
    m_kinds = header["discovered"].toBool() ? Snapshot::Kinds::Discovered : Snapshot::Kinds::Some;
}

void Stocktaking::doubt(const Kind& kind, const Text& cause) {
    m_doubts.try_emplace(kind, cause);
}

void Stocktaking::doubtFile(const QString& name, const std::vector<ObjectPtr>& seen, const Text& cause) {
    std::vector<Kind> kinds = kindsNamedBy(name);
    for (const ObjectPtr& object : seen)
        kinds.push_back(object->id.kind);
    // It may have held anything, and a missing node is what would prove too much.
    for (const Kind& kind : kinds.empty() ? std::vector{resources::nodes.kind} : kinds)
        doubt(kind, cause);
}

void Stocktaking::doubtRedacted() {
    const Text cause = Text::tr("the source redacts values that the rules compare");
    for (auto& [kind, shelf] : m_shelves) {
        // Two redacted values would compare equal.
        if (std::erase_if(shelf.objects,
                          [](const ObjectPtr& each) { return isRedacted(each->name()) || isRedacted(each->uid); }) > 0)
            doubt(kind, cause);
        const auto hasRedactedLabel = [](const ObjectPtr& node) {
            return std::any_of(node->labels.begin(), node->labels.end(), isRedacted);
        };
        if ((kind == resources::nodes.kind && std::ranges::any_of(shelf.objects, hasRedactedLabel)) ||
            (kind == resources::volumes.kind && std::ranges::any_of(shelf.objects, hasRedactedPin)))
            doubt(resources::nodes.kind, cause);
    }
}

Snapshot Stocktaking::finish(const std::optional<QDateTime>& now) && {
    doubtRedacted();
    for (const auto& [kind, cause] : m_doubts) {
        Shelf& shelf = m_shelves[kind];
        if (const Resource* known = resources::known(kind); known != nullptr && shelf.objects.empty())
            shelf.resource = *known;
        shelf.readIn.clear();
        shelf.gaps.insert_or_assign(QString(), Gap{Gap::Reason::Failed, cause});
    }
    return {std::move(m_shelves), now.value_or(m_capturedAt.isValid() ? m_capturedAt : QDateTime::currentDateTimeUtc()),
            m_hasLists ? Snapshot::Kinds::Some : m_kinds};
}

} // namespace unknot
