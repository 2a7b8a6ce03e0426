#pragma once

#include "core/rules/consequences/forecast.h"
#include "core/rules/scheduling/incoming_pod.h"

namespace unknot {

struct PlacedPod {
    IncomingPod pod;
    QString node;
};

/// The forecast places pods all at once, in one order and on the first node that fits. The real scheduler takes them as
/// they come, beside pods that wait already, and prefers other nodes. Says why that may strand one of them after all.
std::optional<Text> findContention(const ForecastInput& input, const Disruption& disruption, const Forecast& forecast,
                                   const std::vector<PlacedPod>& placed);

} // namespace unknot
