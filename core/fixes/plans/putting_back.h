#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

/// Gives each volume that was retained for a while its old policy back, where that is known to be safe. The others
/// keep Retain and their marks. `podsStay` says that no step has been sent that could remove a pod.
void putPoliciesBack(Run& run, const Plan& plan, bool podsStay);

/// The disk whose old policy this step sets, or null. No other write may take Retain off.
const Safeguards::Disk* diskPutBackBy(const Step& step, const Plan& plan);

std::optional<Text> objectionToPuttingBack(const Evidence& evidence, const Safeguards::Disk& disk, const Plan& plan);

} // namespace unknot
