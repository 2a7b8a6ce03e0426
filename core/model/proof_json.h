#pragma once

#include "core/model/diagram.h"
#include "core/model/link.h"

#include <QJsonArray>
#include <QJsonObject>

namespace unknot {

QJsonObject toJson(const Diagram& diagram);
QJsonArray toJson(const std::vector<Link>& links);
std::vector<Link> linksFromJson(const QJsonValue& json);
Diagram diagramFromJson(const QJsonValue& json);

} // namespace unknot
