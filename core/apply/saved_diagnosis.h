#pragma once

#include "core/fixes/plans/plan.h"
#include "core/model/snapshot.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// Saves what the rules make of the request as things stand, and returns the record's id. Throws Error or Cancelled.
QString saveDiagnosis(Client& client, const PlanRequest& request, const QString& reason);
QString saveDiagnosis(const Snapshot& file, const QString& fileName, const PlanRequest& request, const QString& reason);

} // namespace unknot
