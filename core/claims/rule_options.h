#pragma once

#include "core/model/duration.h"
#include "core/model/selector.h"

namespace unknot {

/// Grows whenever the same evidence could get another verdict or plan. Reports record it.
constexpr int ruleSetVersion = 1;

enum class Rules { Standard, Extended };

struct RuleOptions {
    Selector selector; // Pods that it does not match are never unbound.
    Duration unbindAfter = std::chrono::seconds(60);
    bool exemptionDisabled = false;
    bool allowRebinding = false;
    QString operatorClusterName;
    Rules rules = Rules::Standard;
    QStringList localDrivers;  // Besides the built-in ones.
    QStringList givenUpClaims; // The user's choice among split pins.
    QString multiNodeOverride; // The user's reason for passing Gate 2.

    [[nodiscard]] bool isExtended() const { return rules == Rules::Extended; }
};

} // namespace unknot
