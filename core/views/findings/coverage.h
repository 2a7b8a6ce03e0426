#pragma once

#include "core/model/snapshot.h"

namespace unknot {

/// How much of its cluster a scan saw, apart from the kinds that were not read.
struct Coverage {
    QStringList namespaces;       // Those whose pods were read. None: all, or no pod list at all.
    std::vector<Text> shortfalls; // What shows that this is less than was asked for.
    bool lacksNamespaces = false; // Then asking for only the others helps.

    /// No `asked` namespaces mean all.
    static Coverage of(const Snapshot& snapshot, const QStringList& asked);

    /// Empty if it covers the cluster.
    [[nodiscard]] Text inWords() const;
};

} // namespace unknot
