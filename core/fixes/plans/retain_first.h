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

} // namespace unknot
