#pragma once

#include "core/views/history/incident.h"

namespace unknot {

/// Adds the losses among these changes that are the incident's, and the reasons why there may be unseen ones.
void noteFateOfData(Incident& incident, const Observation& seen, const std::vector<const ClusterChange*>& recent);

/// One sentence for each volume of the incident whose claim has gone, and which has yet to be erased.
std::vector<Text> pendingErasures(const Incident& incident, const Observation& seen);

} // namespace unknot
