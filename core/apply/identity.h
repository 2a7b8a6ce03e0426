#pragma once

#include "core/reports/audit/recorder.h"
#include "core/sources/kube/client.h"

namespace unknot {

ClusterIdentity identityOf(Client& client);

/// Asks the server which cluster this is and who the user is. Throws Error or Cancelled.
Opening openingFor(Client& client, Opening::Type type, const PlanRequest& request);

} // namespace unknot
