#pragma once

#include "core/model/duration.h"

namespace unknot {

/// What could make a new scan differ from the last, the most pressing first.
enum class Stir {
    Due,     // The first scan, new options, a kind that has loaded, or a wait that now counts.
    Storage, // A claim, a volume, a node or a deletion has changed, or a time runs out.
    Other,   // Any other object has changed. What that starts takes `countsAfter` to become a finding.
    Nothing  // Ages still grow, and a token can heal.
};

/// How long to rest after a scan that took `cost`. A small cluster is followed at once, and a large one takes a few
/// hundredths of a core.
Duration restAfterScan(Stir stir, Duration cost, Duration countsAfter);

} // namespace unknot
