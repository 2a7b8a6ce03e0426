#pragma once

#include "core/model/link.h"
#include "core/model/snapshot.h"
#include "core/reports/records/results.h"
#include "core/rules/scheduling/scheduler.h"

namespace unknot {

// The same words for the terminal, the window and reports.

QString symbolOf(Truth truth);
Text describeOutcome(Outcome outcome);
/// "field: before → after".
Text describeChange(const Change& change);
/// "Pod in db".
Text kindAndPlaceOf(const ObjectId& id);
/// A kind, or an API group none of whose kinds could be read.
QString nameOfUnread(const Kind& kind);
/// The columns of the table of members, and one row of it.
std::vector<Text> memberColumns();
std::vector<Text> cellsOf(const ReplicaReport::Member& member);
/// What is worth running by hand: the check, unless the answer is safe, and the steps that will be left.
std::vector<StepLeft> commandsOf(const ReplicaReport& report);
Text describeFit(const NodeFit& fit);
/// One sentence for each group of kinds that were not read for the same reason.
std::vector<Text> describeUnread(const std::vector<UnreadKind>& unread);
/// The same for the table of a queue's result.
std::vector<Text> partColumns();
std::vector<Text> cellsOfPart(const ApplyResult::Part& part);
/// What the user should know after the result's message.
std::vector<Text> remarksOn(const ApplyResult& result);

/// The same proof as a few statements: the conditions of an unbind, its gates and its outlook each become one line,
/// with their own lines beneath it. No line is left out, and none that does not hold is below one that does.
std::vector<Link> outlineOf(const std::vector<Link>& links);

} // namespace unknot
