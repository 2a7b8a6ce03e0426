#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

/// What the server says about one step, without running it.
struct StepCheck {
    Truth permitted = Truth::Unknown;
    Truth admitted = Truth::Unknown; // By a dry run.
    Text answer;

    [[nodiscard]] Truth verdict() const { return permitted == Truth::Fails ? Truth::Fails : admitted; }
};

struct Preview {
    PlanResult result;
    std::vector<StepCheck> checks; // One for each step; none for a file.
    std::vector<Text> missingRights;
    std::optional<Text> failedDryRun; // If a run would stop at that step.
    QString context;                  // For kubectl. Empty for a file.
    QString recordId;                 // Of a live refusal,
    std::optional<Text> trailTrouble; // or why it could not be recorded.
};

struct ApplyResult {
    /// One plan of a queue.
    struct Part {
        ObjectId pod;
        std::optional<Outcome> outcome; // None if the queue stopped before it.
        Text message;
        QStringList retainedVolumes;
    };

    Outcome outcome = Outcome::Failed;
    Text message;
    QString refusal; // If refused: a verdict, "conflict" or "invalid".
    QString gate;    // If one deferred it.
    std::vector<Text> notes;
    QStringList retainedVolumes;
    QString recordId; // Empty if the audit trail could not be written, and so nothing was done.

    QStringList queuedRecords;        // Of a queue: one for each part that ran. `recordId` is the last.
    QStringList keptVolumes;          // Of claims that the plan did not give up. They keep the Retain that it set.
    std::optional<Recovery> recovery; // When it was last looked at. Its commands have their context.
    QJsonObject copy;                 // Of a move: what was verified on each side, and how long it took.
    bool wasBusy = false;             // Another run held its Lease. This is not stored.
    std::vector<Part> parts;          // Of a queue. Each has a record of its own, so this is not stored either.

    static ApplyResult fromJson(const QJsonObject& json);
    static ApplyResult declined(Text reason) { return {Outcome::Refused, std::move(reason), "invalid"}; }
};

/// For the command line, and as the closing of a record.
QJsonObject toJson(const ApplyResult& result);

} // namespace unknot
