#pragma once

#include <QJsonObject>

namespace unknot {

QString toYaml(const QJsonObject& object);

/// Several documents.
QString toYaml(const std::vector<QJsonObject>& objects);

} // namespace unknot
