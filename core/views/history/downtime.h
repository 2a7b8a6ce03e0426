#pragma once

#include "core/views/history/down_nodes.h"

namespace unknot {

/// The time for which one pod was not Ready, until it or its replacement was.
struct Downtime {
    ObjectId pod;
    QString uid;       // Empty if it was missing.
    ObjectId workload; // The pod itself, if it has none.
    QDateTime from;
    std::optional<Duration> margin; // Of `from`, either way. Without one it was earlier, by an unknown time.
    QDateTime until;                // Invalid while it is down.
    bool wasUnwatched = false;      // At its end, which may then have been earlier.
    QString successor;              // The pod that is Ready in its place. Empty if none is wanted any more.

    /// `node` is the one that has taken it down, if that is so.
    static Downtime of(const Observation& seen, const ObjectId& pod, const DownNode* node, const QDateTime& since);
    [[nodiscard]] bool lasts() const { return !until.isValid(); }
};

/// A pod on a dead node can still say that it is Ready.
bool isUp(const Observation& seen, const Pod& pod);

/// Ends those whose pod is back, replaced or no longer wanted. What was not read ends none.
void endDowntimes(std::vector<Downtime>& downtimes, const Observation& seen);

struct WorkloadDowntime {
    ObjectId workload;
    QStringList pods;
    QDateTime from;
    QDateTime until;  // Invalid while a pod is down.
    Duration total{}; // For which at least one of those pods was down.
    std::optional<Duration> margin;
    bool wasUnwatched = false;
    bool wasRemoved = false; // A pod never came back, since nothing wanted it any more.
};

/// The longest first. What still lasts is counted until `now`.
std::vector<WorkloadDowntime> byWorkload(std::vector<Downtime> downtimes, const QDateTime& now);

} // namespace unknot
