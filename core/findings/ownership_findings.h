#pragma once

#include "core/findings/scan.h"

namespace unknot {

/// Adds the findings of the ownership graph, and a map of each namespace that has StorageNodeSets.
void addOwnershipFindings(const Snapshot& snapshot, const ScanRequest& request, Scan& scan);

} // namespace unknot
