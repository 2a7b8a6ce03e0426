#include "core/model/json.h"

#include "core/model/error.h"

namespace unknot {

QString compactJson(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString compactJson(const QJsonArray& array) {
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QJsonDocument parseJson(const QByteArray& bytes, const QString& source, const Text& advice) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return document;
    const Text cause =
        Text::tr("%1 is not JSON (%2 at byte %3).").with(source, error.errorString(), QString::number(error.offset));
    throw Error(advice.isEmpty() ? cause : Text::join({cause, advice}, " "));
}

} // namespace unknot
