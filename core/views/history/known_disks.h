#pragma once

#include "core/views/history/change.h"
#include "core/views/history/observation.h"

namespace unknot {

/// What is remembered of a volume, to notice that its data has gone.
struct KnownDisk {
    QString volume;
    QString policy;
    double bytes = 0;
    QString place;  // Tells the disk itself from others, if the volume says enough.
    ObjectId claim; // The last that it had.
    QString claimUid;
    ObjectId workload;
    QString user;           // The pod that last ran on it, or that pod's Deployment.
    QString node;           // On which its first pod ran.
    QString strayedTo;      // The other node on which its pod was last seen.
    bool wasTaken = false;  // By another claim. This entry only remembers what the first has lost.
    bool isScratch = false; // It is meant to go: it is ephemeral, or a move's unfinished copy.
    bool hasData = false;   // Of that claim.
    bool isCurrent = false; // It is where the claim's pods last had their data.
    QDateTime goneAt;

    bool operator==(const KnownDisk&) const = default;
};

/// By the volume's UID.
using KnownDisks = QHash<QString, KnownDisk>;

/// Brings them up to date, and returns the volumes that went and the pods that started without their data.
std::vector<ClusterChange> compareDisks(KnownDisks& disks, const Observation& seen);

} // namespace unknot
