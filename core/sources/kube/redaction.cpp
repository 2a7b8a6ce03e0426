#include "core/sources/kube/inspect.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace unknot {

namespace {

QJsonValue withhold(const QString& key, const QJsonValue& value) {
    static const QRegularExpression sensitive("^(data|stringData|binaryData|args|command|volumeAttributes|httpHeaders|"
                                              "(mount)?options)$|passw|token$|secret$|credential|private|"
                                              "(api|access|secret|user).?key$",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression harmlessAnnotation(
        R"(^(unknot|operator\.redpanda\.com|(pv|volume|volume\.beta)\.kubernetes\.io)/)");
    const QString withheld = "(withheld)";
    // The two exceptions are sources of a pod's volume, which only name things.
    if (!value.isBool() && key != "serviceAccountToken" && !(key == "secret" && value.isObject()) &&
        sensitive.match(key).hasMatch())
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

} // namespace

QJsonObject withoutSecrets(const QJsonObject& object) {
    return withhold({}, object).toObject();
}

} // namespace unknot
