#pragma once

#include "core/model/duration.h"
#include "core/reports/records/record.h"

#include <optional>

namespace unknot {

struct Moment {
    QDateTime time;
    QString text;
};
/// From the start of the trouble, where that is known, through each step to the outcome.
std::vector<Moment> timelineOf(const Record& record);

/// A stretch of a fix, in seconds from its first progress line.
struct Phase {
    QString name;
    double start = 0;
    double length = 0;
};
/// A phase is named after the wait that it is, or else after the step that ends it. Repeats are one phase.
std::vector<Phase> phasesOf(const Record& record);

/// How long the trouble had lasted when the record was opened, if that is known.
std::optional<Duration> stuckBefore(const Record& record);

} // namespace unknot
