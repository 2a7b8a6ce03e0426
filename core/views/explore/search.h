#pragma once

#include "core/views/findings/scan.h"

namespace unknot {

struct SearchResult {
    std::vector<ObjectId> best; // The likeliest first.
    int count = 0;              // Of all that match.
};

/// Finds objects by parts of their name, namespace and kind, or by a whole name anywhere in the text of an alert.
/// A pod that is missing is found if the scan has a finding on it.
SearchResult searchObjects(const Snapshot& snapshot, const Scan& scan, const QString& typed, size_t most);

} // namespace unknot
