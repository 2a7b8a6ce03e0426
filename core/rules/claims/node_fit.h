#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

// Released proofs replay these filters. For a new rule, use the Placer of core/rules/scheduling.

/// Why a pod does not fit one node, as far as Unknot can tell. It is never part of an unbind's proof.
struct NodeFit {
    ObjectId node;
    std::vector<Text> obstacles;
};

/// What the node's own labels and taints, and the pod's disks, hold against it. `ignoredClaims` are about to go.
std::vector<Text> placementObstacles(const Evidence& evidence, const Pod& pod, const Node& node,
                                     const QStringList& ignoredClaims = {});

/// Says so if the pods on the node leave less CPU or memory than this one requests.
std::optional<Text> shortageOn(const Evidence& evidence, const Pod& pod, const Node& node);

/// Both of those, and whether the node is closed to the pod. Empty if it seems able to take the pod.
std::vector<Text> obstaclesOn(const Evidence& evidence, const Pod& pod, const Node& node,
                              const QStringList& ignoredClaims, Rules rules);

/// Every node, the nearest misses first.
std::vector<NodeFit> fitOnEachNode(const Evidence& evidence, const Pod& pod);

} // namespace unknot
