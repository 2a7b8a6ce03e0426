#include "core/records/entry.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace unknot {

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

QJsonObject Record::data(const QString& part) const {
    const auto found = std::ranges::find(entries, part, &Entry::part);
    return found == entries.end() ? QJsonObject() : found->data;
}

QDateTime Record::opened() const {
    return entries.empty() ? QDateTime() : QDateTime::fromString(entries.front().time, Qt::ISODate);
}

QString Record::server() const {
    return data(part::opened).value("cluster")["server"].toString();
}

QString Record::outcome() const {
    return data(part::closed).value("outcome").toString(ending::interrupted);
}

QJsonObject Record::summary() const {
    const QJsonObject opening = data(part::opened);
    const QJsonValue request = opening["request"];
    const QJsonObject closing = data(part::closed);
    return {{"id", id},
            {"time", entries.empty() ? QString() : entries.front().time},
            {"type", opening["type"].toString()},
            {"cluster", opening["cluster"]["name"].toString()},
            {"user", opening["identity"]["username"].toString()},
            {"reason", opening["reason"].toString()},
            {"remedy", request["remedy"].toString()},
            {"namespace", request["namespace"].toString()},
            {"name", request["name"].toString()},
            {"verdict", data(part::verdict).value("verdict").toString()},
            {"gate", closing["gate"].toString()},
            {"exempted", !data(part::exempted).isEmpty()},
            {"outcome", outcome()}};
}

} // namespace unknot
