#pragma once

#include "core/model/link.h"
#include "core/rules/ownership/ownership_graph.h"

namespace unknot {

/// An ownerReference that does not do what its author meant.
struct BrokenOwner {
    enum class Fault { Dangling, ClusterScopedDependent, OtherNamespace };
    const Object* dependent = nullptr;
    const OwnerReference* reference = nullptr;
    Fault fault = Fault::Dangling;

    [[nodiscard]] Link link() const;
    [[nodiscard]] Text advice() const;
};

std::vector<BrokenOwner> findBrokenOwners(const OwnershipGraph& graph);

} // namespace unknot
