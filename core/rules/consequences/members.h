#pragma once

#include "core/model/objects.h"
#include "core/rules/scheduling/doubts.h"

namespace unknot {

/// The pods of one workload, or of one operator's cluster.
struct Members {
    /// How many a StatefulSet or such a cluster should have. It is 0 for other workloads, which need no majority.
    int wanted = 0;
    std::vector<const Pod*> ready; // On a node that is up, since no other can take Ready back.
};

/// By the count of Ready pods alone. Whether the application needs a majority is not known.
inline bool isMajority(int ready, int wanted) {
    return 2 * ready > wanted;
}

/// By the StatefulSet, Deployment or other controller. Pods that belong to their node are left out.
std::map<ObjectId, Members> membersAmong(const Evidence& evidence, const std::vector<const Pod*>& pods, Doubts& doubts);
/// Whether it is a DaemonSet's pod or a mirror pod.
bool belongsToItsNode(const Pod& pod);

} // namespace unknot
