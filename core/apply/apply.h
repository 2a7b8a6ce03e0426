#pragma once

#include "core/reports/records/confirmation.h"
#include "core/sources/kube/client.h"

namespace unknot {

/// Called on the applying thread.
using ProgressSink = std::function<void(const Progress&)>;

/// Why the plan cannot be applied through this client, whatever state the cluster is in. Throws Error or Cancelled.
std::optional<Text> objectionTo(Client& client, const PlanDocument& plan);

/// Proves again from live reads and, if that gives the confirmed plan, carries it out. Never throws: every way out is
/// an outcome. Stop the client to cancel.
ApplyResult applyPlan(Client& reader, PlanDocument confirmed, const Confirmation& confirmation,
                      const ProgressSink& onProgress);

} // namespace unknot
