#pragma once

#include "core/fixes/plans/plan.h"

#include <QJsonArray>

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

} // namespace unknot
