#pragma once

#include "core/views/findings/tally.h"
#include "ui/common/sentence.h"

namespace unknot {

Pill badgeOf(Severity severity);
Pill badgeOf(Verdict verdict);
Pill badgeOfForecast(Truth isHarmless);
/// Its severity, its verdict, its namespace and its age, as far as it has them.
std::vector<Pill> badgesOf(const Topic& topic, const QDateTime& since, const QDateTime& now);
/// A count for each severity. With none, it says no more than what was read.
std::vector<Pill> badgesOf(const std::map<Severity, int>& incidents, int unreadKinds, bool isComplete);
std::vector<Pill> badgesOfCluster(const QString& name, bool isProduction);

int countUnreadKinds(const Scan& scan);
/// Empty if it is not known since when.
Text ageOf(const QDateTime& since, const QDateTime& now);

} // namespace unknot
