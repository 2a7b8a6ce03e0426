#pragma once

#include "core/kube/discovery.h"
#include "core/model/snapshot.h"

namespace unknot {

/// The namespaces that can be read (none: all).
struct Reach {
    QStringList namespaces;
    std::optional<Text> narrowedBecause; // Set if all were wanted.

    /// The namespaces to list a kind in. The empty one is the whole cluster.
    [[nodiscard]] QStringList placesOf(const Resource& resource) const;
};

/// The wanted namespaces, else all, else the context's own for a user who may not list pods everywhere.
/// It is also the first contact, and throws Error if the server cannot be reached or refuses the login.
Reach findReach(Client& client, const QStringList& wanted);

/// Lists each kind once, several at a time, and hands each over from its own thread. What fails becomes a gap.
void listKinds(Client& client, const std::vector<Resource>& kinds, const Reach& reach,
               const std::function<void(Shelf)>& onRead);

/// Moves what was read onto a shelf that discovery described.
void stock(Shelf& shelf, Shelf read);

/// Every listable kind.
Snapshot capture(Client& client, const Reach& reach);
Snapshot capture(Client& client, const Reach& reach, Catalogue catalogue);

} // namespace unknot
