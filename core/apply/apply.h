#pragma once

#include "core/kube/client.h"
#include "core/plans/plan_document.h"

namespace unknot {

enum class Outcome { Done, Refused, Reverted, TimedOut, Failed };

QString outcomeName(Outcome outcome);

struct Timeouts {
    Duration wait = std::chrono::minutes(5);    // For the cluster to recover.
    Duration settle = std::chrono::seconds(30); // For an old operator to show itself.
};

struct Confirmation {
    QString digest;
    QStringList acceptedWarnings;
    Timeouts timeouts;
    QString reason; // Or a ticket, for the audit trail.
};

struct ApplyResult {
    Outcome outcome = Outcome::Failed;
    Text message;
    QString refusal; // If refused: a verdict, "conflict" or "invalid".
    std::optional<Gate> gate;
    std::vector<Text> notes;
    QStringList retainedVolumes;
    QString recordId; // Empty if the audit trail could not be written, and so nothing was done.

    [[nodiscard]] QJsonObject toJson() const;
};

/// Called on the applying thread.
using ProgressSink = std::function<void(const Text&)>;

/// Why the plan cannot be applied through this client, whatever state the cluster is in. Throws Error or Cancelled.
std::optional<Text> objectionTo(Client& client, const PlanDocument& plan);

/// Proves again from live reads and, if that gives the confirmed plan, carries it out. Never throws: every way out is
/// an outcome. Stop the client to cancel.
ApplyResult applyPlan(Client& reader, const PlanDocument& confirmed, const Confirmation& confirmation,
                      const ProgressSink& onProgress);

} // namespace unknot
