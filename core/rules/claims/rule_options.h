#pragma once

#include "core/model/duration.h"
#include "core/model/selector.h"
#include "core/rules/knowledge/knowledge.h"

namespace unknot {

enum class Rules { Standard, Extended };

struct RuleOptions {
    Selector selector; // Pods that it does not match are never unbound.
    Duration unbindAfter = std::chrono::seconds(60);
    bool exemptionDisabled = false;
    bool allowRebinding = false;
    QString operatorClusterName;
    Rules rules = Rules::Standard;
    QStringList localDrivers;              // Besides the built-in ones.
    QStringList chosenClaims;              // The user's choice among split pins.
    QString multiNodeOverride;             // The user's reason for passing Gate 2.
    std::vector<Application> applications; // Besides the built-in ones.
    bool noProbes = false;                 // No application is asked anything.

    [[nodiscard]] bool isExtended() const { return rules == Rules::Extended; }

    [[nodiscard]] RuleOptions extended() const {
        RuleOptions wider = *this;
        wider.rules = Rules::Extended;
        return wider;
    }
    /// A choice of claim and an override are about one incident, and must not outlive it.
    [[nodiscard]] RuleOptions withoutChoices() const {
        RuleOptions lasting = *this;
        lasting.chosenClaims.clear();
        lasting.multiNodeOverride.clear();
        return lasting;
    }

    /// Rules read no file. What the user knows travels here, and so into every plan and record.
    void learn(const Knowledge& knowledge) {
        localDrivers << knowledge.localDrivers;
        localDrivers.removeDuplicates();
        applications = knowledge.applications;
    }
};

} // namespace unknot
