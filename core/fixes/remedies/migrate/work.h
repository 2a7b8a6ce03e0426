#pragma once

#include "core/fixes/plans/step.h"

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
    bool hasLegacyAccount = false;
    bool isOwnerless = false; // Then the legacy account goes with no set, and a keeper would bring the hazard back.
    QString legacyOwnerUid;
    std::vector<Set> sets;
    std::vector<Text> staleTokens;
    std::vector<Text> pendingRollouts; // Of pods that this plan leaves on the shared account.

    [[nodiscard]] int restarts() const;
    [[nodiscard]] int restartsIfKeptBy(const Set& chosen) const;
    /// The set that, as the keeper, would save more restarts than the present one, if there is one.
    [[nodiscard]] const Set* betterKeeper() const;
};

} // namespace unknot::migrate
