#include "core/reports/records/signatures.h"

#include <QJsonObject>

namespace unknot {

Signatures Signatures::fromJson(Of subject, const QString& digest, const QJsonValue& json) {
    Signatures signatures{subject, digest};
    // What is no list of strings must fail as a signature, and not pass as none.
    for (const QJsonValue each : json.isArray() || json.isUndefined() ? json.toArray() : QJsonArray{json})
        signatures.armoured << each.toString();
    return signatures;
}

Signer Signer::fromJson(const QJsonValue& json) {
    return {json["names"].toVariant().toStringList(), json["key"].toString(), json["signature"].toString()};
}

QJsonArray toJson(const std::vector<Signer>& signers) {
    QJsonArray json;
    for (const auto& [names, key, signature] : signers)
        json << QJsonObject{{"names", QJsonArray::fromStringList(names)}, {"key", key}, {"signature", signature}};
    return json;
}

QString labelsOf(const std::vector<Signer>& signers) {
    QStringList labels;
    for (const Signer& signer : signers)
        labels << signer.label();
    return labels.join("; ");
}

} // namespace unknot
