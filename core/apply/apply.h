#pragma once

#include "core/kube/client.h"
#include "core/records/plan_document.h"
#include "core/records/results.h"

namespace unknot {

struct Confirmation {
    QString digest;
    QStringList acceptedWarnings;
    Timeouts timeouts;
    QString reason; // Or a ticket, for the audit trail.
};

/// Called on the applying thread.
using ProgressSink = std::function<void(const Progress&)>;

/// Why the plan cannot be applied through this client, whatever state the cluster is in. Throws Error or Cancelled.
std::optional<Text> objectionTo(Client& client, const PlanDocument& plan);

/// Proves again from live reads and, if that gives the confirmed plan, carries it out. Never throws: every way out is
/// an outcome. Stop the client to cancel.
ApplyResult applyPlan(Client& reader, const PlanDocument& confirmed, const Confirmation& confirmation,
                      const ProgressSink& onProgress);

} // namespace unknot
