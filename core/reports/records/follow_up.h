#pragma once

#include "core/fixes/plans/plan.h"
#include "core/reports/records/record.h"

namespace unknot {

/// A plan that a record leads on to, and the cluster on which alone it makes sense.
struct FollowUp {
    QString context;
    QString server;
    PlanRequest request;
};

/// Gives back the volumes that the record's run retained, if it retained any.
std::optional<FollowUp> undoing(const Record& record);
/// Asks for what is left of the record's own plan. Throws Error.
FollowUp finishing(const Record& record);

} // namespace unknot
