#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/remedies/retire/work.h"
#include "core/rules/ownership/ownership_graph.h"

namespace unknot::retire {

// An operator that has not yet seen the deletion can make the owner that of a shared object again. The garbage
// collector then deletes that object. So it is protected until the owner is gone and no reference to it is left.

/// Fills `work.shielded`, or returns why these objects cannot be protected.
std::optional<Text> planShield(const Evidence& evidence, const OwnershipGraph& graph, const Objects& objects,
                               Work& work, Plan& plan);
/// The same, for the protections that an earlier run left.
void planLowering(const OwnershipGraph& graph, Work& work, Plan& plan);

void raiseShield(Run& run, const Work& work);
/// Only while the owner is whole, or when it is gone. Notes each protection that stays, and is false if one does.
bool lowerShield(Run& run, const Work& work);

} // namespace unknot::retire
