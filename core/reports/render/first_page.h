#pragma once

#include "core/reports/records/record.h"
#include "core/reports/render/document.h"

namespace unknot {

/// What a manager needs of a record: the outcome, where, who, when and how long, the cause, the cost and the graph.
void addFirstPage(const Record& record, Document& document);

} // namespace unknot
