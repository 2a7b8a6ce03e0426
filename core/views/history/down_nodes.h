#pragma once

#include "core/views/history/change.h"
#include "core/views/history/observation.h"

namespace unknot {

struct DownNode {
    QDateTime since;
    std::optional<Duration> margin; // Of that, either way. Without one it was earlier, by an unknown time.
    bool wasDated = false;          // Its Lease has been asked.
    QString uid;
    QDateTime goneAt; // If its object has been deleted.
};

/// By name.
using DownNodes = std::map<QString, DownNode>;

/// Brings them up to date, and returns the nodes that went down or came back.
std::vector<ClusterChange> compareNodes(DownNodes& nodes, const Observation& seen);

} // namespace unknot
