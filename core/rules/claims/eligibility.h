#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

/// Pending, and the scheduler found no node for it.
bool isUnschedulable(const Pod& pod);

/// An unschedulable pod of a StatefulSet or, under the extended rules, of another maker. Weak on purpose: the
/// scheduler's wording never proves the cause.
Link judgeStuck(const Pod& pod, const RuleOptions& options);
Link judgeSelected(const Pod& pod, const RuleOptions& options);
Link judgeStuckLongEnough(const Pod& pod, const RuleOptions& options, const QDateTime& now);

/// For what has not lasted --unbind-after.
Text adviceToWait(Duration rest);

} // namespace unknot
