#include "core/watch/scanned_snapshot.h"

#include "core/model/stoppable_evidence.h"

namespace unknot {

std::unique_ptr<ScannedSnapshot> ScannedSnapshot::of(const std::shared_ptr<const Snapshot>& snapshot,
                                                     const ScanRequest& request, bool isComplete,
                                                     const std::stop_token& stop) {
    auto scanned = std::make_unique<ScannedSnapshot>(
        ScannedSnapshot{snapshot, unknot::scan(*snapshot, StoppableEvidence(*snapshot, stop), request)});
    scanned->causes = scanned->scan.causes();
    scanned->tally = Tally::of(scanned->scan);
    scanned->isComplete = isComplete;
    return scanned;
}

} // namespace unknot
