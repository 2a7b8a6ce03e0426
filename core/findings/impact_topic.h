#pragma once

#include "core/findings/scan.h"

namespace unknot {

/// "What if I delete this?" Throws Error if the object is absent or was not read.
TopicPtr impactTopic(const Snapshot& snapshot, const ObjectId& target);

} // namespace unknot
