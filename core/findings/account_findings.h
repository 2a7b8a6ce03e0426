#pragma once

#include "core/findings/scan.h"

namespace unknot {

/// Adds the pods whose tokens are stale, and the bindings that outlived their accounts.
void addAccountFindings(const Snapshot& snapshot, const ScanRequest& request, Scan& scan);

} // namespace unknot
