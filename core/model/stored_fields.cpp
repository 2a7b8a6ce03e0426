#include "core/model/stored_fields.h"

#include "core/model/files.h"
#include "core/model/json.h"
#include "core/model/object_codec.h"

#include <QJsonArray>

namespace unknot {

namespace {

const QString everyKind = "*";

QJsonArray allPartsOf(const std::vector<FieldNames>& fields) {
    QStringList parts;
    for (const FieldNames& field : fields)
        parts << field.parts;
    return QJsonArray::fromStringList(parts);
}

const QJsonObject& fieldsOfTheFirstRelease() {
    static const QString path = ":/first-release-fields.json";
    static const QJsonObject fields = parseJson(readTextFile(path), path).object();
    return fields;
}

} // namespace

QJsonObject StoredFields::describe(const std::set<Kind>& kinds) {
    QJsonObject description{{everyKind, allPartsOf(metadataFieldNames())}};
    for (const Kind& kind : kinds)
        if (const QJsonArray own = allPartsOf(ownFieldNames(kind)); !own.isEmpty())
            description[kind.qualified()] = own;
    return description;
}

StoredFields::StoredFields(const QJsonValue& description)
    : m_held(description.isObject() ? description.toObject() : fieldsOfTheFirstRelease()) {}

ObjectPtr StoredFields::limit(const ObjectPtr& object) {
    const Kind& kind = object->id.kind;
    const auto [entry, isNew] = m_lacking.try_emplace(kind);
    QStringList& lacking = entry->second;
    const auto compare = [&](const std::vector<FieldNames>& declared, const QJsonArray& held) {
        for (const FieldNames& field : declared)
            if (!std::ranges::all_of(field.parts, [&](const QString& part) { return held.contains(part); }))
                lacking << field.name;
    };
    if (isNew) {
        compare(metadataFieldNames(), m_held.value(everyKind).toArray());
        compare(ownFieldNames(kind), m_held.value(kind.qualified()).toArray());
    }
    return lacking.isEmpty() ? object : withoutFields(*object, lacking);
}

} // namespace unknot
