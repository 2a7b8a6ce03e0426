#pragma once

#include "core/fixes/plans/plan.h"
#include "core/reports/records/results.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// Plans from live reads, then asks the server about each step. Changes nothing. Throws Error or Cancelled.
Preview previewLive(Client& client, const PlanRequest& request);

/// The rights that the plan needs and the server denies. One that it cannot be asked about is not missing.
std::vector<Text> missingRights(const Evidence& reviews, const Plan& plan);

} // namespace unknot
