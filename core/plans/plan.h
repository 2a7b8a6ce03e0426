#pragma once

#include "core/claims/unbind_proof.h"
#include "core/model/diagram.h"
#include "core/model/error.h"
#include "core/plans/step.h"

#include <variant>

namespace unknot {

enum class Remedy { Unbind, Migrate, ClearMarks, Retire, Restart, Restore };

QString remedyName(Remedy remedy);
std::optional<Remedy> remedyNamed(const QString& name);

/// All that a plan is derived from, besides the evidence.
struct PlanRequest {
    Remedy remedy = Remedy::Unbind;
    QString ns;
    QString name; // The pod to unbind or restore, or the owner to retire.
    RuleOptions options;
    QString kind;        // Of the owner to retire, spelled as for kubectl.
    QString keeper;      // The set that a migration first hands the legacy account to.
    QStringList volumes; // The user's choice among retained volumes.

    /// What the user types to confirm.
    [[nodiscard]] const QString& target() const { return name.isEmpty() ? ns : name; }
};

struct ClusterIdentity {
    QString server;
    QString systemNamespaceUid; // Empty if kube-system could not be read.
};

struct UnbindWork {
    QString podUid;
    QString group;                   // As written in marks.
    std::vector<ClaimRecord> claims; // Those of this run and of an interrupted one.
    QStringList exemptClaims;
};

struct MigrationWork {
    struct Set {
        QString name;
        QString account;
        QStringList restartingPods;
        int restartsUnlessKeeper = 0;
    };

    QString keeper; // Empty if no set keeps the legacy names.
    bool hasLegacyAccount = false;
    QString legacyOwnerUid;
    std::vector<Set> sets;

    [[nodiscard]] int restarts() const;
    [[nodiscard]] int restartsIfKeptBy(const Set& chosen) const;
    /// The set that, as the keeper, would save more restarts than the present one, if there is one.
    [[nodiscard]] const Set* betterKeeper() const;
};

struct RetireWork {
    ObjectId owner;
    std::vector<std::pair<Resource, ObjectId>> spared;
};

struct RestoreWork {
    QMap<QString, QString> volumes;    // The old volume of each claim.
    std::vector<ClaimRecord> replaced; // The claims that are bound to other volumes now.
};

struct Plan {
    PlanRequest request;
    std::optional<ClusterIdentity> cluster; // Missing if made from a file, which can never be applied.
    Text cause;
    QDateTime since; // When the trouble began, if that is known.
    Diagram before;
    Diagram after;
    Text summary;
    std::vector<Text> notes;
    std::vector<Step> steps;
    std::vector<Warning> warnings;
    std::vector<Link> proof;
    /// The facts that must be the same when it is applied, such as the UIDs of what it rests on.
    QMap<QString, QString> basis;
    QStringList leases; // The names of the things that nobody else may work on meanwhile.
    std::variant<std::monostate, UnbindWork, MigrationWork, RetireWork, RestoreWork> work;

    [[nodiscard]] bool hasWork() const;
    void restOn(const Object& object) { basis.insert("the UID of " + object.id.toString(), object.uid); }
    [[nodiscard]] QString uidOf(const ObjectId& id) const { return basis.value("the UID of " + id.toString()); }
};

struct Refusal {
    QString code; // A verdict, "conflict" or "invalid".
    Text reason;
    std::vector<Link> proof;
    std::optional<UnbindProof> unbind; // If the code is a verdict.

    static Refusal invalid(Text reason) { return {"invalid", std::move(reason)}; }
    static Refusal conflict(Text reason) { return {"conflict", std::move(reason)}; }
    static Refusal at(const Link& broken, std::vector<Link> proof);
    static std::optional<Refusal> unlessAllHold(const std::vector<Link>& proof);
    static Refusal notRead(const Resource& resource, const Gap& gap);
};

using PlanResult = std::variant<Plan, Refusal>;

/// Pure. Throws Error if the request's target does not exist or cannot be read.
PlanResult makePlan(const Evidence& evidence, const PlanRequest& request);

} // namespace unknot
