#pragma once

#include "core/apply/apply.h"
#include "core/apply/preview.h"
#include "core/claims/diagnosis.h"
#include "core/findings/scan.h"
#include "core/ownership/impact.h"

namespace unknot {

// For people: a terminal, or an incident channel.
QString toPlainText(const Scan& scan);
QString toPlainText(const Diagnosis& diagnosis);
QString toPlainText(const Impact& impact);
QString toPlainText(const Topic& topic);
QString toPlainText(const Preview& preview);
QString toPlainText(const ApplyResult& result);

/// Makes control characters visible, so that text from a cluster can neither steer a terminal nor forge a line.
QString printable(const Text& text);

QString symbolOf(Truth truth);
Text describeOutcome(Outcome outcome);
/// "field: before → after".
Text describeChange(const Change& change);
/// A kind, or an API group none of whose kinds could be read.
QString nameOfUnread(const Kind& kind);
Text describeFit(const NodeFit& fit);
/// One sentence for each group of kinds that were not read for the same reason.
std::vector<Text> describeUnread(const std::vector<UnreadKind>& unread);
/// What the user should know after the result's message.
std::vector<Text> remarksOn(const ApplyResult& result);

} // namespace unknot
