#pragma once

#include "core/plans/plan.h"

namespace unknot::retire {

struct Work {
    std::optional<Step> handOver;
    Step orphaning; // Deletes the owner alone.
    std::vector<Step> leftovers;
    std::vector<std::pair<Resource, ObjectId>> spared;
};

Text runRetire(Run& run, const Plan& plan, const Work& work);

} // namespace unknot::retire
