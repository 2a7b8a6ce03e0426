#pragma once

#include "core/model/diagram.h"
#include "core/model/link.h"
#include "core/ownership/collector.h"

namespace unknot {

enum class Cascade { Background, Orphan };

/// What a deletion does. It outlives its snapshot.
struct Impact {
    struct Casualty {
        ObjectId id;
        std::vector<ObjectId> chain; // From the target to what it goes with, or to what it loses.
    };

    ObjectId target;
    std::vector<Casualty> deleted; // The target first.
    std::vector<Casualty> broken;  // Survivors that use a deleted object.
    std::vector<UnreadKind> unread;

    [[nodiscard]] Text describe() const;
    [[nodiscard]] std::vector<Link> proof() const;
    [[nodiscard]] Diagram diagram() const;
};

Impact impactOfDeleting(const OwnershipGraph& graph, const Object& target, Cascade cascade);

/// The part of a snapshot on which the deletion of one object can bear, with what was read of each kind.
Snapshot relevantToDeleting(const Snapshot& snapshot, const Object& target);

} // namespace unknot
