#pragma once

#include "core/reports/records/record.h"

namespace unknot {

/// Of a Lease or an Event, which any run may write.
bool isBookkeeping(const Record::Write& write);

/// Whether a run of this plan may send the write.
bool isPartOf(const Record::Write& write, const Plan& plan);

/// The same for a plan as a record states it. That has only the steps, and a run also patches and protects objects.
bool mayBePartOf(const Record::Write& write, const PlanTerms& recorded);

} // namespace unknot
