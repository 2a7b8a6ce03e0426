#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot {

/// What has become of the volumes of the workloads that a plan touched.
struct Aftermath {
    std::vector<Text> harms; // With any, the run is not done.
    QStringList keptVolumes; // Those that still have the Retain of the safeguards.

    /// Throws Error if one cannot be read.
    static Aftermath of(const Evidence& evidence, const Plan& plan);
};

} // namespace unknot
