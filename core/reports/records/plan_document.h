#pragma once

#include "core/reports/records/plan_terms.h"
#include "core/reports/records/signatures.h"

namespace unknot {

/// A plan as the user saw and confirms it. Applying compares it with a fresh plan and never runs its steps.
struct PlanDocument {
    static constexpr int formatVersion = 1;

    PlanRequest request;
    std::optional<ClusterIdentity> cluster;
    QMap<QString, QString> basis;
    QStringList leases;
    PlanTerms terms;
    QString digest;                  // Of all but the wording.
    bool wasEdited = false;          // The file states another digest than its content has.
    std::vector<PlanDocument> parts; // Of a queue.
    Signatures signatures;           // Of a queue's part, they are the queue's.

    static PlanDocument of(const Plan& plan);
    /// Throws Error, which calls the file by this name.
    static PlanDocument parse(const QByteArray& bytes, const QString& name);

    static bool isOne(const QJsonObject& json);

    void setSignatures(const Signatures& given);
    /// Why this fresh plan is not the saved one in all that matters. If it is, it takes over the signatures.
    std::vector<Text> takeOverFrom(const PlanDocument& saved);
    /// For applying it. The digest stays.
    void forbidProbes();
    [[nodiscard]] QStringList warningsToAccept() const;
    /// How a fresh plan differs in what matters. A warning that has gone away does not.
    [[nodiscard]] std::vector<Text> changesIn(const PlanDocument& fresh) const;
};

/// What `parse` reads.
QJsonObject toJson(const Plan& plan);

} // namespace unknot
