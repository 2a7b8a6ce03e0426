#include "core/reports/records/entry.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace unknot {

QString nameOf(Part part) {
    switch (part) {
    case Part::Opened:
        return "opened";
    case Part::Evidence:
        return "evidence";
    case Part::Verdict:
        return "verdict";
    case Part::Proof:
        return "proof";
    case Part::Plan:
        return "plan";
    case Part::Intent:
        return "intent";
    case Part::Result:
        return "result";
    case Part::Progress:
        return "progress";
    case Part::Exempted:
        return "exempted";
    case Part::Closed:
        return "closed";
    }
    return {};
}

QJsonObject Entry::toJson() const {
    return {{"number", number}, {"record", record},     {"part", part},       {"time", time},
            {"data", data},     {"previous", previous}, {"follows", follows}, {"hash", hash}};
}

Entry Entry::fromJson(const QJsonValue& json) {
    return {json["number"].toInteger(), json["record"].toString(), json["part"].toString(),
            json["time"].toString(),    json["data"].toObject(),   json["previous"].toString(),
            json["follows"].toString(), json["hash"].toString()};
}

QString Entry::computedHash() const {
    QJsonObject covered = toJson();
    covered.remove("hash");
    return QString::fromLatin1(
        QCryptographicHash::hash(QJsonDocument(covered).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
            .toHex());
}

} // namespace unknot
