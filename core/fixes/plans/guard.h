#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

// No remedy has to remember what a step really does: makePlan asks about every plan, and a run about every write.

/// Adds the safeguards, and a warning for each pod that the steps strand and each claim that they empty. Refuses if
/// they lose a volume.
PlanResult guardPlan(const Evidence& evidence, Plan plan);

/// Why the step must not be sent now, if it does more harm than the plan's warnings say.
std::optional<Text> objectionToStep(const Evidence& evidence, const Step& step, const Plan& plan);

/// What has become of the volumes of the workloads that a plan touched.
struct Aftermath {
    std::vector<Text> harms; // With any, the run is not done.
    QStringList keptVolumes; // Those that still have the Retain of the safeguards.

    /// Throws Error if one cannot be read.
    static Aftermath of(const Evidence& evidence, const Plan& plan);
};

} // namespace unknot
