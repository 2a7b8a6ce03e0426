#pragma once

#include "core/rules/consequences/impact.h"
#include "core/views/findings/scan.h"

namespace unknot {

/// "What if I delete this?", or drain it. Throws Error if a target is absent or was not read.
TopicPtr impactTopic(const Snapshot& snapshot, Action action, const std::vector<ObjectId>& targets,
                     const ImpactOptions& options = {});

} // namespace unknot
