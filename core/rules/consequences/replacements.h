#pragma once

#include "core/rules/consequences/forecast.h"

namespace unknot {

/// Given what is gone, works out which pods come back, which are stranded, and which claims start empty.
void foreseeReplacements(const Scene& scene, const Disruption& disruption, Forecast& forecast);

} // namespace unknot
