#pragma once

#include "core/model/snapshot.h"

namespace unknot {

/// The part of a snapshot on which the deletion of these objects can bear, with what was read of each kind.
Snapshot relevantToDeleting(const Snapshot& snapshot, const std::vector<const Object*>& targets);

} // namespace unknot
