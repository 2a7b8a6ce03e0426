#include "core/audit/transcript.h"

#include "core/model/decoder.h"
#include "core/model/error.h"
#include "core/model/object_codec.h"
#include "core/model/snapshot_format.h"
#include "core/model/stored_fields.h"
#include "core/ownership/impact.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

QString keyOf(const ObjectId& id) {
    return id.kind.qualified() + '/' + id.ns + '/' + id.name;
}

QString questionFor(const Resource& resource, const Query& query) {
    static const QStringList filters{"", " pending", " with-anti-affinity", " annotated"};
    QString question = "list " + resource.kind.qualified() + '/' + query.ns + filters.at(static_cast<int>(query.only));
    if (!query.node.isEmpty())
        question += " on " + query.node;
    if (!query.claim.isEmpty())
        question += " mounting " + query.claim;
    if (!query.labels.requirements.empty())
        question += " where " + query.labels.toString();
    return question;
}

ObjectPtr decodeStored(Decoder& decoder, StoredFields& fields, const QJsonValue& json) {
    ObjectPtr object = decoder.selfDescribed(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact));
    if (!object)
        throw Error(Text::tr("an object has no apiVersion, kind or name"));
    return fields.limit(object);
}

} // namespace

QDateTime Transcript::now() const {
    if (!m_now.isValid())
        m_now = m_source->now();
    return m_now;
}

void Transcript::note(const QString& question, const std::vector<const Object*>& objects,
                      const std::optional<Gap>& gap) const {
    QJsonArray found;
    for (const Object* object : objects)
        found << m_objects.try_emplace(keyOf(object->id), object).first->first;
    QJsonObject answer{{"found", found}};
    if (gap)
        answer["unread"] = gapToJson(*gap);
    m_answers.try_emplace(question, answer);
}

Lookup<Object> Transcript::findObject(const Resource& resource, const QString& ns, const QString& name) const {
    Lookup<Object> lookup = m_source->findObject(resource, ns, name);
    note("get " + keyOf(resource.id(ns, name)),
         lookup.object != nullptr ? std::vector{lookup.object} : std::vector<const Object*>(), lookup.gap);
    return lookup;
}

Listing<Object> Transcript::listObjects(const Resource& resource, const Query& query) const {
    Listing<Object> listing = m_source->listObjects(resource, query);
    note(questionFor(resource, query), listing.items, listing.gap);
    return listing;
}

const Snapshot& Transcript::surroundings(const QString& kind, const QString& ns, const QString& name) const {
    if (m_surroundings)
        return *m_surroundings;
    const Snapshot& whole = m_source->surroundings(kind, ns, name);
    return m_surroundings.emplace(relevantToDeleting(whole, whole.named(kind, ns, name)));
}

QJsonObject Transcript::toJson() const {
    QJsonObject answers;
    for (const auto& [question, answer] : m_answers)
        answers[question] = answer;
    QJsonArray objects;
    std::set<Kind> kinds;
    for (const auto& [key, object] : m_objects) {
        objects << writeObject(*object);
        kinds.insert(object->id.kind);
    }
    QJsonObject json{{"now", now().toUTC().toString(Qt::ISODateWithMs)},
                     {"answers", answers},
                     {"objects", objects},
                     {"fields", StoredFields::describe(kinds)}};
    if (m_surroundings) {
        QByteArray file;
        writeSnapshot(*m_surroundings, [&](const QByteArray& piece) { file += piece; });
        json["surroundings"] = QJsonDocument::fromJson(file).object();
    }
    return json;
}

Replay::Replay(const QJsonObject& transcript, int ruleSet)
    : m_ruleSet(ruleSet), m_now(QDateTime::fromString(transcript["now"].toString(), Qt::ISODate)),
      m_answers(transcript["answers"].toObject()) {
    Decoder decoder;
    StoredFields fields(transcript["fields"]);
    for (const QJsonValue json : transcript["objects"].toArray()) {
        const ObjectPtr object = decodeStored(decoder, fields, json);
        m_objects.emplace(keyOf(object->id), object);
    }
    const QJsonObject around = transcript["surroundings"].toObject();
    if (around.isEmpty())
        return;
    std::map<Kind, Store> stores = storesOfHeader(around);
    fields = StoredFields(around["fields"]);
    for (const QJsonValue json : around["items"].toArray()) {
        const ObjectPtr object = decodeStored(decoder, fields, json);
        stores[object->id.kind].objects.push_back(object);
    }
    m_surroundings.emplace(std::move(stores), m_now,
                           around["discovered"].toBool() ? Snapshot::Kinds::Discovered : Snapshot::Kinds::Some);
}

Listing<Object> Replay::answer(const QString& question, const Kind& kind) const {
    const Gap missing{Gap::Reason::Failed, Text::tr("the report does not hold it")};
    const QJsonValue recorded = m_answers[question];
    if (!recorded.isObject())
        return {{}, missing};
    Listing<Object> listing{
        {}, recorded["unread"].isObject() ? std::optional(gapFromJson(recorded["unread"])) : std::nullopt};
    for (const QJsonValue key : recorded["found"].toArray()) {
        const auto found = m_objects.find(key.toString());
        if (found == m_objects.end() || found->second->id.kind != kind)
            listing.gap = missing;
        else
            listing.items.push_back(found->second.get());
    }
    return listing;
}

Lookup<Object> Replay::findObject(const Resource& resource, const QString& ns, const QString& name) const {
    const auto [objects, gap] = answer("get " + keyOf(resource.id(ns, name)), resource.kind);
    return {objects.empty() ? nullptr : objects.front(), gap};
}

Listing<Object> Replay::listObjects(const Resource& resource, const Query& query) const {
    if (m_ruleSet == 1 && (!query.claim.isEmpty() || !query.node.isEmpty()) &&
        !m_answers.contains(questionFor(resource, query)))
        return {}; // Rule set 1 did not ask who else mounts a claim, or how full a destination is.
    Listing<Object> listing = answer(questionFor(resource, query), resource.kind);
    std::erase_if(listing.items, [&](const Object* object) { return !query.matches(*object); });
    return listing;
}

const Snapshot& Replay::surroundings(const QString& /*kind*/, const QString& /*ns*/, const QString& /*name*/) const {
    if (!m_surroundings)
        throw Error(Text::tr("the report does not hold it"));
    return *m_surroundings;
}

} // namespace unknot
