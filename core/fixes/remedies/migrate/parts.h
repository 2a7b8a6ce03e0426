#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/run.h"
#include "core/fixes/plans/step.h"
#include "core/model/link.h"
#include "core/model/objects.h"

#include <variant>

namespace unknot::migrate {

inline const QString keeperKey = "keep"; // The set that is first handed the legacy account.

/// Makes an account or a binding, or hands the legacy account over.
struct PrepareAccount {
    Step step;
    QString account; // That it is made for.
};
struct SwitchAccount {
    Step step;
    QString account;
};

struct Work {
    struct Set {
        QString name;
        QString account;
        QStringList restartingPods;
        int restartsUnlessKeeper = 0;
    };

    std::vector<std::variant<PrepareAccount, SwitchAccount>> actions;
    QString keeper; // Empty if no set keeps the legacy names.
    /// Not without a legacy account, or if that has no owner: a keeper would then bring the hazard back.
    bool offersAKeeper = false;
    QString legacyOwnerUid;
    std::vector<Set> sets;
    std::vector<Text> staleTokens;
    std::vector<Text> pendingRollouts; // Of pods that this plan leaves on the shared account.

    [[nodiscard]] int restarts() const;
    [[nodiscard]] int restartsIfKeptBy(const Set& chosen) const;
    /// The set that, as the keeper, would save more restarts than the present one, if there is one.
    [[nodiscard]] const Set* betterKeeper() const;
};

/// On OpenShift, the SecurityContextConstraints that admitted these pods. Empty elsewhere.
QString constraintOf(const std::vector<const Pod*>& pods);

/// Throws Error if a pod with this account would be refused, which would show only once the old pod is gone.
void checkAdmission(Run& run, const DaemonSet& set, const QString& account);

inline const QString savedStrategyKey = "unknot/saved-update-strategy";

/// The strategy that the DaemonSet's owner chose, also while a migration has switched it to OnDelete.
QJsonObject ownStrategyOf(const DaemonSet& set);

/// Changes the account under OnDelete, so that no pod restarts yet, and saves the strategy unless one is saved.
Step switchAccount(const DaemonSet& set, const QString& account);

/// Puts this update strategy back, with this account in the template. Nothing if that is how things are.
std::optional<Step> releaseStep(const DaemonSet& set, const QString& account, const QJsonObject& strategy);

/// What follows the switch of an account: the watch, the strategy's return, and the rollout.
std::vector<Operation> sequelsOfSwitch(const DaemonSet& set, const Step& switching, const QString& account);

/// What pods lose when they leave an account for one that has only the shared role.
std::vector<Warning> warnOfLostGrants(const Evidence& evidence, const ObjectId& account);

/// What admission takes from a pod's account, and these pods would lack on the new one.
std::vector<Warning> warnOfLostMounts(const Evidence& evidence, const DaemonSet& set,
                                      const std::vector<const Pod*>& pods, const ServiceAccount* legacy,
                                      const QString& account);

/// Holds if the operator leaves a migration in place, and fails if it is seen running and would undo it.
Link outlookOfMigrating(const Evidence& evidence, const QString& ns);

/// Names the pods and workloads on the legacy account that belong to no set, such as SPDK's. No migration moves those.
std::optional<Text> describeStrangers(const Evidence& evidence, const QString& ns);

/// These two add a set to the plan's diagrams, with the account that it is to have. The legacy account may be null.
void drawAccounts(Plan& plan, const ServiceAccount* legacy, const Object& set, const QString& account);
void drawDaemons(Plan& plan, const ServiceAccount* legacy, const Object& set, const DaemonSet& daemons,
                 const QString& account);

/// Words a plan that has all its steps, and offers the choice of keeper.
void describeMigration(Plan& plan, const Work& work);

// Keys of a plan's details, and the code of its warning that nothing needs it.
inline const QString restartsKey = "restarts";
inline const QString migratedKey = "migrated";
inline const QString noHazard = "no-hazard";

/// Gives each StorageNodeSet of a namespace its own account, but for the one that owns the legacy account.
PlanResult planMigration(const Evidence& evidence, const PlanRequest& request);

Text runMigration(Run& run, const QString& ns, const Work& work);

} // namespace unknot::migrate
