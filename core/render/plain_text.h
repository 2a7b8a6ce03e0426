#pragma once

#include "core/apply/apply.h"
#include "core/apply/preview.h"
#include "core/findings/scan.h"

namespace unknot {

// For people: a terminal, or an incident channel.
QString toPlainText(const Scan& scan);
QString toPlainText(const UnbindProof& proof);
QString toPlainText(const Preview& preview);
QString toPlainText(const ApplyResult& result);

/// Makes control characters visible, so that text from a cluster can neither steer a terminal nor forge a line.
QString printable(const Text& text);

QString symbolOf(Truth truth);
Text describeOutcome(Outcome outcome);
/// "field: before → after".
Text describeChange(const Change& change);
/// One sentence for each group of kinds that were not read for the same reason.
std::vector<Text> describeUnread(const std::vector<UnreadKind>& unread);
/// What the user should know after the result's message.
std::vector<Text> remarksOn(const ApplyResult& result);

} // namespace unknot
