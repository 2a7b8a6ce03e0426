#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/touches.h"

namespace unknot {

// A fix unblocks a controller, which then does what it was waiting to do. No prediction covers all of that, so the
// volumes within its reach get Retain before the first step.

/// Fills the plan's safeguards, and puts their steps first. Refuses if a volume that may need them cannot be read.
std::optional<Refusal> retainFirst(const Evidence& evidence, const Removals& removals, Plan& plan);

/// Why the step must not be sent now, if a volume within its reach is not kept as it should be.
std::optional<Text> lackOfRetain(const Evidence& evidence, const Step& step, const Removals& removals,
                                 const Plan& plan);

/// Gives each volume that was retained for a while its old policy back, where that is known to be safe. The others
/// keep Retain and their marks. `podsStay` says that no step has been sent that could remove a pod.
void putPoliciesBack(Run& run, const Plan& plan, bool podsStay);

/// The disk whose old policy this step sets, or null. No other write may take Retain off.
const Safeguards::Disk* diskPutBackBy(const Step& step, const Plan& plan);

std::optional<Text> objectionToPuttingBack(const Evidence& evidence, const Safeguards::Disk& disk, const Plan& plan);

} // namespace unknot
