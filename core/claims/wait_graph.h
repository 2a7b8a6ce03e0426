#pragma once

#include "core/claims/unbind_proof.h"
#include "core/model/diagram.h"

namespace unknot {

/// Of the box that stands for the fix itself.
inline const Kind unbindKind{{}, "Unbind"};

/// Who waits for whom among a stuck pod, its siblings, their unbinds and the group's unbound claims.
class WaitGraph {
public:
    explicit WaitGraph(const UnbindProof& proof);

    /// The strongly connected component of the proof's pod, starting with that pod. Empty if it is on no cycle.
    [[nodiscard]] const std::vector<ObjectId>& cycle() const { return m_cycle; }

    /// The graph with its cycle and cut edges, and beside it pod, claim, volume, node and occupant.
    [[nodiscard]] Diagram diagram(const UnbindProof& proof) const;

private:
    struct Wait {
        ObjectId from;
        ObjectId to;
        Text reason;
        bool cut = false;
    };

    [[nodiscard]] std::vector<ObjectId> reachable(const ObjectId& start, ObjectId Wait::* tail,
                                                  ObjectId Wait::* head) const;
    [[nodiscard]] bool isOnCycle(const ObjectId& id) const { return std::ranges::count(m_cycle, id) > 0; }

    std::vector<Wait> m_waits;
    std::vector<ObjectId> m_cycle;
};

} // namespace unknot
