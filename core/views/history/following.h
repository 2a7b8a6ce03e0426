#pragma once

#include "core/views/history/incident.h"

namespace unknot {

/// Matches a scan's causes to the incidents that are being followed, and returns those that opened or ended. `recent`
/// are the latest changes of disks and nodes, with those of this look.
std::vector<ClusterChange> followIncidents(std::vector<Incident>& incidents, FirstSights& unfinished,
                                           const Observation& seen, const DownNodes& nodes,
                                           const std::vector<const ClusterChange*>& recent);

/// Whether nothing more can happen to it: it has ended some time ago, and has left no finding.
bool isSettled(const Incident& incident, const QDateTime& now);

} // namespace unknot
