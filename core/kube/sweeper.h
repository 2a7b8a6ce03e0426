#pragma once

#include "core/kube/capture.h"
#include "core/kube/discovery.h"
#include "core/kube/mirror.h"

#include <thread>

namespace unknot {

/// Covers the kinds that no rule rests on. A cluster can have a thousand, too many to watch, so they are listed again
/// from time to time. Only those that own something get a watch.
class Sweeper {
public:
    explicit Sweeper(std::atomic<quint64>& changes) : m_changes(&changes) {}

    /// Returns only when stopped. `watched` tells which kinds have turned up as owners.
    void follow(const std::shared_ptr<Cluster>& cluster, const Reach& reach,
                const std::vector<std::shared_ptr<Mirror>>& watched, const std::stop_token& stop);

    /// Adds its kinds, and what discovery said of the others. Returns whether that is all that is served.
    Snapshot::Kinds copyTo(std::map<Kind, Shelf>& shelves) const;
    [[nodiscard]] bool isLoading() const { return !m_sweptOnce; }

private:
    void sweep(Client& client, const Reach& reach);
    /// Returns the mirrors that it added.
    std::vector<std::shared_ptr<Mirror>> promoteOwners(const Reach& reach,
                                                       const std::vector<std::shared_ptr<Mirror>>& watched);

    std::atomic<quint64>* m_changes;
    std::atomic<bool> m_sweptOnce = false;
    mutable std::mutex m_mutex; // Guards the rest.
    Catalogue m_catalogue{.kinds = Snapshot::Kinds::Some};
    std::map<Kind, Shelf> m_swept;
    std::map<Kind, std::vector<std::shared_ptr<Mirror>>> m_promoted;
};

} // namespace unknot
