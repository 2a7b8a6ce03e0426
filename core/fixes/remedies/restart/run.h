#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::restart {

Text runRestart(Run& run, const Plan& plan);

} // namespace unknot::restart
