#pragma once

#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace unknot {

QString compactJson(const QJsonObject& object);
QString compactJson(const QJsonArray& array);

/// Throws Error, which names the source and the place, and ends with the advice.
QJsonDocument parseJson(const QByteArray& bytes, const QString& source, const Text& advice = {});

} // namespace unknot
