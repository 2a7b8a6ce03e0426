#pragma once

#include "core/findings/scan.h"

namespace unknot {

/// Adds a finding for each pod that a claim holds back, and overviews of leftover marks and retained volumes.
void addClaimFindings(const Snapshot& snapshot, const Evidence& evidence, const ScanRequest& request, Scan& scan);

} // namespace unknot
