#pragma once

#include "core/audit/recorder.h"
#include "core/kube/client.h"
#include "core/model/snapshot.h"

namespace unknot {

ClusterIdentity identityOf(Client& client);

/// Asks the server which cluster this is and who the user is. Throws Error or Cancelled.
Opening openingFor(Client& client, Opening::Type type, const PlanRequest& request);

/// Saves what the rules make of the request as things stand, and returns the record's id. Throws Error or Cancelled.
QString saveDiagnosis(Client& client, const PlanRequest& request, const QString& reason);
QString saveDiagnosis(const Snapshot& file, const QString& fileName, const PlanRequest& request, const QString& reason);

} // namespace unknot
