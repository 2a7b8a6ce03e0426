#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::retire {

// An orphaned dependent no longer names its owner, so only the record of the run knows what was to follow.

PlanRequest resume(PlanRequest request, const std::vector<PastStep>& steps);

/// Nothing if the owner is still whole, so that an ordinary plan does it all.
std::optional<PlanResult> planFinish(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot::retire
