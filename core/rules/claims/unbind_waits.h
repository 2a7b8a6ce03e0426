#pragma once

#include "core/rules/claims/unbind_graph.h"
#include "core/rules/claims/unbind_proof.h"

namespace unknot {

/// Of the box that stands for the fix itself.
inline const Kind unbindKind{{}, "Unbind"};

/// Who waits for whom among a stuck pod, its siblings, their unbinds and the group's unbound claims.
UnbindGraph waitsOf(const UnbindProof& proof);

/// Those waits with their cycle and cut edges, and beside them pod, claim, volume, node and occupant.
Diagram diagramOf(const UnbindProof& proof);

} // namespace unknot
