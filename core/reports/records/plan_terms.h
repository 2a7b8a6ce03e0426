#pragma once

#include "core/fixes/plans/plan.h"
#include "core/rules/replicas/report.h"

#include <QJsonArray>
#include <QJsonObject>

namespace unknot {

// Steps and warnings as plans and records store them. Their wording is English, and no part of what is confirmed.

struct StepTerms {
    QString verb;
    QString object;
    QString uid;      // Unless it creates the object,
    QJsonObject body; // else that.
    std::vector<Change> changes;
    QString text;

    static StepTerms of(const Step& step);
    [[nodiscard]] QString name() const { return verb + ' ' + object; }
    [[nodiscard]] bool meansTheSameAs(const StepTerms& other) const;
};

struct WarningTerms {
    QString code;
    bool needsAccepting = false;
    QString object;
    QString text;

    static WarningTerms of(const Warning& warning);
    [[nodiscard]] bool meansTheSameAs(const WarningTerms& other) const;
};

struct PlanTerms {
    std::vector<StepTerms> steps;
    std::vector<WarningTerms> warnings;
    std::optional<ReplicaReport> replicas;

    static PlanTerms of(const Plan& plan);
    static PlanTerms fromJson(const QJsonObject& json);
};

/// "steps", "warnings" and, if it has them, "replicas".
QJsonObject toJson(const PlanTerms& terms);
QJsonArray toJson(const std::vector<Warning>& warnings);

QJsonObject toJson(const PlanRequest& request);
/// Throws Error.
PlanRequest requestFromJson(const QJsonValue& json);

/// Without its commands, which a replay need not give again.
QJsonObject toJson(const ReplicaReport& report);
ReplicaReport replicasFromJson(const QJsonValue& json);

QJsonArray toJson(const std::vector<StepLeft>& steps, const QString& context);
std::vector<StepLeft> stepsLeftFromJson(const QJsonValue& json);

} // namespace unknot
