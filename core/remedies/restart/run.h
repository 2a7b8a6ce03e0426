#pragma once

#include "core/plans/plan.h"

namespace unknot::restart {

Text runRestart(Run& run, const Plan& plan);

} // namespace unknot::restart
