#include "core/model/manifest.h"

#include "core/model/annotations.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {

namespace {

void addValues(const QJsonValue& value, const QString& path, QMap<QString, size_t>& values) {
    if (value.isObject()) {
        const QJsonObject fields = value.toObject();
        for (auto field = fields.begin(); field != fields.end(); ++field)
            addValues(*field, path + '/' + field.key(), values);
    } else if (value.isArray()) {
        const QJsonArray items = value.toArray();
        values.insert(path, size_t(items.size()));
        for (qsizetype index = 0; index < items.size(); ++index)
            addValues(items[index], path + '/' + QString::number(index), values);
    } else {
        values.insert(path, value.isNull() || value == QString("") ? 0 : qHash(value.toVariant().toString()) | 1);
    }
}

/// An operator can take its orders from an annotation. Those of the tools that deploy are not for it.
QJsonObject annotationsForControllers(QJsonObject annotations) {
    for (const QString& key : annotations.keys())
        if (key.startsWith(u"kubectl.kubernetes.io/") ||
            std::ranges::any_of(annotation::toolPrefixes, [&](std::string_view prefix) {
                return key.startsWith(QLatin1StringView(QByteArrayView(prefix)));
            }))
            annotations.remove(key);
    return annotations;
}

std::set<std::pair<QString, QString>> claimMountsIn(const QJsonValue& spec) {
    const QJsonValue pod = spec["template"]["spec"];
    Labels claims; // By the name of the pod's volume.
    for (const QJsonValue volume : pod["volumes"].toArray())
        claims[volume["name"].toString()] = volume["persistentVolumeClaim"]["claimName"].toString();
    for (const QJsonValue claim : spec["volumeClaimTemplates"].toArray())
        claims[claim["metadata"]["name"].toString()] = claim["metadata"]["name"].toString();
    std::set<std::pair<QString, QString>> mounts;
    for (const QJsonValue container : pod["containers"].toArray())
        for (const QJsonValue mount : container["volumeMounts"].toArray())
            if (const QString claim = claims.value(mount["name"].toString()); !claim.isEmpty())
                mounts.emplace(claim, mount["subPath"].toString() + mount["subPathExpr"].toString());
    return mounts;
}

std::vector<ClusterRole::PolicyRule> policyRulesOf(const QJsonObject& role) {
    std::vector<ClusterRole::PolicyRule> rules;
    for (const QJsonValue rule : role["rules"].toArray())
        rules.push_back({.verbs = rule["verbs"].toVariant().toStringList(),
                         .groups = rule["apiGroups"].toVariant().toStringList(),
                         .resources = rule["resources"].toVariant().toStringList()});
    return rules;
}

} // namespace

Manifest Manifest::of(Decoder& decoder, QJsonObject json, const QJsonObject& document) {
    QJsonObject metadata = json.value("metadata").toObject();
    if (!metadata.contains("name"))
        metadata["name"] = metadata.value("generateName");
    json["metadata"] = metadata;
    json.remove("status");
    const QJsonValue spec = json.value("spec");
    Manifest manifest{
        .object = decoder.toApply(QJsonDocument(json).toJson(QJsonDocument::Compact)),
        .namesReplicas = spec["replicas"].isDouble(),
        .letsDeleteClaims = std::ranges::any_of(policyRulesOf(json), &ClusterRole::PolicyRule::letsDeleteClaims),
        .maxReplicas = spec["maxReplicas"].isDouble() ? std::optional(spec["maxReplicas"].toInt()) : std::nullopt,
        .mounts = claimMountsIn(spec)};
    for (const QString& name : {manifest.object->name(), manifest.object->ns()})
        if (name.contains(u"${") || name.contains(u"$(") || name.contains(u"{{"))
            throw Error(Text::tr("\"%1\" contains an unresolved placeholder. Give Unknot the rendered manifests, as "
                                 "they will be applied")
                            .with(name));
    json["metadata"] = annotationsForControllers(metadata.value("annotations").toObject());
    addValues(json, {}, manifest.values);
    const QJsonObject annotations = document["metadata"]["annotations"].toObject();
    for (const char* key : {directive::resourcePolicy, directive::hook, directive::hookDeletePolicy})
        if (annotations.contains(key))
            manifest.ofDocument.insert(key, annotations[key].toString());
    return manifest;
}

QStringList Manifest::differingFrom(const Manifest& other, const QString& path) const {
    QStringList paths;
    for (auto each = values.lowerBound(path); each != values.end() && each.key().startsWith(path); ++each)
        if (other.values.value(each.key()) != *each)
            paths << each.key();
    return paths;
}

} // namespace unknot
