#pragma once

#include "core/plans/plan.h"

namespace unknot {

/// A plan as the user saw and confirms it. Applying compares it with a fresh plan and never runs its steps.
class PlanDocument {
public:
    static constexpr int formatVersion = 1;

    explicit PlanDocument(const Plan& plan);
    /// Throws Error.
    static PlanDocument read(const QString& path);

    [[nodiscard]] const QJsonObject& json() const { return m_json; }
    /// Computed from all but the wording, so an edit of the file changes it.
    [[nodiscard]] QString digest() const;
    /// Throws Error.
    [[nodiscard]] PlanRequest request() const;
    [[nodiscard]] std::optional<ClusterIdentity> cluster() const;
    [[nodiscard]] QStringList leases() const;
    [[nodiscard]] QStringList warningsToAccept() const;

    /// How a fresh plan differs in what matters. A warning that has gone away does not.
    [[nodiscard]] std::vector<Text> changesIn(const PlanDocument& fresh) const;

private:
    explicit PlanDocument(QJsonObject json) : m_json(std::move(json)) {}

    QJsonObject m_json;
};

QJsonArray toJson(const std::vector<Warning>& warnings);

} // namespace unknot
