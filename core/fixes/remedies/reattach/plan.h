#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::reattach {

inline const QString volumeKey = "volume";
inline const QString keepOnlyKey = "keepOnly";

PlanResult planReattach(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::reattach
