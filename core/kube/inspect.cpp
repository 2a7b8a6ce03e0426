#include "core/kube/inspect.h"

#include "core/kube/reads.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

namespace unknot {

namespace {

QJsonValue withhold(const QString& key, const QJsonValue& value) {
    static const QRegularExpression sensitive("^(data|stringData|binaryData|args|command|volumeAttributes|httpHeaders|"
                                              "options)$|passw|token$|credential|private|(api|access|secret).?key$",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression harmlessAnnotation(
        R"(^(unknot|operator\.redpanda\.com|(pv|volume|volume\.beta)\.kubernetes\.io)/)");
    const QString withheld = "(withheld)";
    if (!value.isBool() && key != "serviceAccountToken" && sensitive.match(key).hasMatch())
        return withheld;
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items << withhold(key, item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields = value.toObject();
    fields.remove("managedFields");
    for (const QString& name : fields.keys()) {
        const bool secret =
            (key == "annotations" && !harmlessAnnotation.match(name).hasMatch()) || (key == "env" && name == "value");
        fields[name] = secret ? withheld : withhold(name, fields.value(name));
    }
    return fields;
}

void emitYaml(YAML::Emitter& out, const QJsonValue& value) {
    if (value.isObject()) {
        out << (value.toObject().isEmpty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
        for (const QString& key : value.toObject().keys())
            emitYaml(out << YAML::Key << key.toStdString() << YAML::Value, value[key]);
        out << YAML::EndMap;
    } else if (value.isArray()) {
        out << YAML::BeginSeq;
        for (const QJsonValue item : value.toArray())
            emitYaml(out, item);
        out << YAML::EndSeq;
    } else if (value.isNull()) {
        out << YAML::Null;
    } else {
        static const QRegularExpression looksTyped(R"(^(true|false|[-+.\d][\d.eE]*)$)",
                                                   QRegularExpression::CaseInsensitiveOption);
        if (value.isString() && looksTyped.match(value.toString()).hasMatch())
            out << YAML::DoubleQuoted;
        out << value.toVariant().toString().toStdString();
    }
}

std::vector<Inspection::Event> eventsOf(Client& client, const ObjectId& id, const QString& uid) {
    const QJsonObject list =
        client.sendForJson({.path = pathOf(resources::events, id.ns.isEmpty() ? "default" : id.ns),
                            .query = {{"fieldSelector", "regarding.uid=" + uid}, {"limit", "200"}}});
    std::vector<Inspection::Event> events;
    for (const QJsonValue event : list["items"].toArray()) {
        QDateTime latest;
        for (const QJsonValue& time :
             {event["series"]["lastObservedTime"], event["deprecatedLastTimestamp"], event["eventTime"]})
            latest = std::max(latest, QDateTime::fromString(time.toString(), Qt::ISODate));
        events.push_back({event["type"].toString(), event["reason"].toString(), event["note"].toString(), latest});
    }
    std::ranges::stable_sort(events, std::greater{}, &Inspection::Event::time);
    return events;
}

} // namespace

QJsonObject withoutSecrets(const QJsonObject& object) {
    return withhold({}, object).toObject();
}

QString toYaml(const QJsonObject& object) {
    YAML::Emitter out;
    emitYaml(out, object);
    return QString::fromUtf8(out.c_str());
}

Inspection inspect(Client& client, const Resource& resource, const ObjectId& id) {
    // A custom resource can hold anything, so it stays metadata, like a Secret.
    QJsonObject object =
        client.sendForJson({.path = pathOf(resource, id.ns, id.name), .accept = acceptFor(resource, false)});
    object["apiVersion"] = resource.apiVersion();
    object["kind"] = resource.kind.name;
    Inspection inspection{.yaml = toYaml(withoutSecrets(object))};
    try {
        inspection.events = eventsOf(client, id, object["metadata"].toObject()["uid"].toString());
    } catch (const Error& error) {
        inspection.eventTrouble = error.message();
    }
    return inspection;
}

} // namespace unknot
