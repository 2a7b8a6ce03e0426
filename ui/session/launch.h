#pragma once

#include "core/apply/apply.h"

namespace unknot {

/// What the program was started with. It holds for every source that is opened.
struct Launch {
    QString kubeconfig;
    QStringList namespaces;
    bool readOnly = false;
    std::optional<RuleOptions> rules; // Else those remembered for the source.
    Timeouts timeouts;
    std::optional<QDateTime> now;
    QString reason;
};

} // namespace unknot
