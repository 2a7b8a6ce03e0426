#include "core/sources/kube/json_to_yaml.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace unknot {

namespace {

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
        static const QRegularExpression looksTyped(
            R"(^(true|false|y|yes|n|no|on|off|0[xob][\da-f]+|[-+.\d][-+\d.eE]*)$)",
            QRegularExpression::CaseInsensitiveOption);
        if (value.isString() && looksTyped.match(value.toString()).hasMatch())
            out << YAML::DoubleQuoted;
        out << value.toVariant().toString().toStdString();
    }
}

} // namespace

QString toYaml(const QJsonObject& object) {
    YAML::Emitter out;
    emitYaml(out, object);
    return QString::fromUtf8(out.c_str());
}

QString toYaml(const std::vector<QJsonObject>& objects) {
    QString documents;
    for (const QJsonObject& object : objects)
        documents += "---\n" + toYaml(object) + '\n';
    return documents;
}

} // namespace unknot
