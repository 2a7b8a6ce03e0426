#pragma once

#include "core/reports/records/plan_document.h"
#include "core/reports/records/results.h"

namespace unknot {

/// What the user gave.
struct Confirmation {
    QString digest;
    QStringList acceptedWarnings;
    Timeouts timeouts;
    QString reason;  // Or a ticket, for the audit trail.
    QString keyFile; // In place of the settings' key, where a context demands a second signer.
    /// For the later plans of a queue, whose preview could not know the volumes that the earlier ones have made.
    bool coversFurtherSafeguards = false;
    /// Both are optional, and are called on the applying thread.
    std::function<bool(const Text& question)> askAgain;
    std::function<bool()> wantsPause;
};

/// What a person is shown and asked before a plan is applied, in the window and on a terminal alike.
struct ConfirmationForm {
    struct Acceptance {
        QString code;
        Text text;    // Of all warnings with that code.
        Text promise; // What the user says by accepting it.
    };

    PlanDocument document;
    Text cluster;
    std::vector<Text> cautions; // The notes, and the warnings that need no accepting.
    std::vector<Acceptance> acceptances;
    Text prompt;
    std::vector<ObjectId> disksGivenUp; // Their claims.
    Text onData;                        // What happens to the data. It is shown first.

    static ConfirmationForm of(const Plan& plan, const QString& clusterName, bool isProduction);

    /// What is missing from these answers, if anything.
    [[nodiscard]] std::optional<Text> objectionTo(const QStringList& accepted, const QString& typedName) const;
};

/// Why there is no point in confirming this preview's plan.
std::optional<Text> obstacleToConfirming(const Plan& plan, const Preview& preview);

} // namespace unknot
