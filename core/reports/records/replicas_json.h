#pragma once

#include "core/rules/replicas/report.h"

#include <QJsonArray>
#include <QJsonObject>

namespace unknot {

/// Without its commands, which a replay need not give again.
QJsonObject toJson(const ReplicaReport& report);
ReplicaReport replicasFromJson(const QJsonValue& json);

QJsonArray toJson(const std::vector<StepLeft>& steps, const QString& context);
std::vector<StepLeft> stepsLeftFromJson(const QJsonValue& json);

} // namespace unknot
