#pragma once

#include "core/reports/records/record.h"

namespace unknot {

/// Applies that were never closed, and that no later one has finished.
std::vector<Record> interruptedRuns(const std::vector<Record>& outlines);
/// Closes an interrupted record, so that it is no longer offered.
void dismiss(const QString& record);

} // namespace unknot
