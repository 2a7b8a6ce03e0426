#pragma once

#include "core/fixes/plans/plan.h"
#include "core/reports/records/confirmation.h"
#include "core/sources/kube/client.h"

#include <QDeadlineTimer>

namespace unknot {

/// Called on the applying thread.
using ProgressSink = std::function<void(const Progress&)>;

/// Why the plan cannot be applied through this client, whatever state the cluster is in. Throws Error or Cancelled.
std::optional<Text> objectionTo(Client& client, const PlanDocument& plan);

/// Proves again from live reads and, if that gives the confirmed plan, carries it out. Never throws: every way out is
/// an outcome. Stop the client to cancel.
ApplyResult applyPlan(Client& reader, PlanDocument confirmed, const Confirmation& confirmation,
                      const ProgressSink& onProgress);

/// Applies each part as a plan of its own, with its own proof, Lease and record, until one is not done.
ApplyResult applyQueue(Client& reader, const PlanDocument& queue, const Confirmation& confirmation,
                       const ProgressSink& onProgress);

/// Looks until the member has caught up or needs the user, the time is over or the user cancels. It looks at least
/// once, and never throws: the fix is done whatever it sees.
Recovery followRecovery(Client& client, Follower follower, const QDeadlineTimer& deadline,
                        const std::function<void(const Progress&)>& tell);

} // namespace unknot
