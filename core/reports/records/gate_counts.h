#pragma once

#include "core/reports/records/record.h"

#include <QMap>

namespace unknot {

/// How often each gate held an unbind.
struct GateCounts {
    QMap<QString, int> deferred; // Every gate has an entry.
    int exempted = 0;

    static GateCounts of(const std::vector<Record>& outlines);
    [[nodiscard]] QString toPrometheusText() const;
};

} // namespace unknot
