#pragma once

#include <QJsonObject>

namespace unknot {

QString toYaml(const QJsonObject& object);

} // namespace unknot
