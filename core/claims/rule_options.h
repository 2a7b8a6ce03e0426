#pragma once

#include "core/model/duration.h"
#include "core/model/selector.h"

namespace unknot {

struct RuleOptions {
    Selector selector; // Pods that it does not match are never unbound.
    Duration unbindAfter = std::chrono::seconds(60);
    bool exemptionDisabled = false;
    bool allowRebinding = false;
    QString operatorClusterName;
};

} // namespace unknot
