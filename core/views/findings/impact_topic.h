#pragma once

#include "core/rules/consequences/impact.h"
#include "core/views/findings/scan.h"

namespace unknot {

/// "What if I delete this?", or drain it, or deploy that. The snapshot has the targets of a deletion.
Topic topicOf(const Snapshot& snapshot, const Impact& impact);

/// Its harms as findings, and what could hide one as unread, so that a pipeline can hold it against a threshold.
Scan findingsOf(const Impact& impact);

/// Empty unless it puts a disk out of reach.
Text adviceOnLostNodes(const Impact& impact);

} // namespace unknot
