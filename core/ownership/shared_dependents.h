#pragma once

#include "core/model/link.h"
#include "core/ownership/ownership_graph.h"

namespace unknot {

/// An object that goes with one owner while that owner's peers still use it.
struct SharedDependent {
    const Object* shared = nullptr;
    const Object* owner = nullptr; // The nearest object whose deletion does the harm.
    Objects peers;
    Objects survivingUsers; // Those that belong to a peer.

    [[nodiscard]] Text describe() const;
    [[nodiscard]] Text describeHarm() const;
    [[nodiscard]] std::vector<Link> proof() const;
};

std::vector<SharedDependent> findSharedDependents(const OwnershipGraph& graph);

} // namespace unknot
