#pragma once

#include "core/model/diagram.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot {

/// Of the box that stands for the fix itself.
inline const Kind unbindKind{{}, "Unbind"};

/// The pods, unbinds and claims that wait for each other, starting with the proof's pod. Empty if that is not among
/// them. A mis-pinned pod waits for its unbind, each unbind for the group's unbound claims, and such a claim for its
/// pod.
std::vector<ObjectId> deadlockOf(const UnbindProof& proof);

/// Those waits with their cycle and cut edges, and beside them pod, claim, volume, node and occupant.
Diagram diagramOf(const UnbindProof& proof);

} // namespace unknot
