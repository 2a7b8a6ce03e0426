#pragma once

#include "core/fixes/plans/plan.h"
#include "core/reports/records/signatures.h"

namespace unknot {

/// Grows whenever the same evidence could get another verdict, proof or plan. Each record states its own.
constexpr int currentRuleSet = 4;

/// As the server reports them.
struct User {
    QString name;
    QString uid;
    QStringList groups;

    /// From a UserInfo of the API, whose "extra" can hold a provider's key ids and is left out.
    static std::optional<User> fromJson(const QJsonValue& json);
};

/// Who asked for what, and where: the first entry of a record.
struct Opening {
    enum class Type { Diagnosis, Refusal, Apply };

    Type type = Type::Apply;
    QString clusterName;     // Or the file's.
    ClusterIdentity cluster; // Empty for a file.
    std::optional<User> user;
    PlanRequest request; // Without its remedy, if it is read from a record that this version does not understand.
    QStringList acceptedWarnings;
    QString reason;
    QString confirmedDigest;
    QString program = "unknot/" UNKNOT_VERSION;
    int ruleSet = currentRuleSet;
    bool isProduction = false;   // As the user had set it for the context. Older records do not say.
    std::vector<Signer> signers; // Of the plan.
    QString signedDigest;        // The queue's, or that of the saved plan which the confirmed one agreed with.

    static Opening fromJson(const QJsonObject& json);
};

QString nameOf(Opening::Type type);
QJsonObject toJson(const Opening& opening);

} // namespace unknot
