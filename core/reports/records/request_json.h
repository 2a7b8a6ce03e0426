#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

QJsonObject toJson(const PlanRequest& request);
/// Throws Error.
PlanRequest requestFromJson(const QJsonValue& json);

} // namespace unknot
