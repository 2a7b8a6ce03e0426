#pragma once

#include "core/reports/records/record.h"
#include "core/reports/render/document.h"
#include "core/views/history/history.h"

namespace unknot {

/// The pages of a post-mortem that come before its records. Like every report, they are in English. `records` are
/// those of the incident that the audit trail has.
Document tellIncident(const History& history, const Incident& incident, const std::vector<Record>& records);

} // namespace unknot
