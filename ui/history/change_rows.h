#pragma once

#include "core/views/history/history.h"
#include "ui/common/sentence.h"

namespace unknot {

/// Both have the id as their key, and times in UTC.
Sentence rowOf(const ClusterChange& change, const History& history);
Sentence rowOf(const Incident& incident);

} // namespace unknot
