#pragma once

#include "core/sources/kube/capture.h"
#include "core/sources/kube/discovery.h"
#include "core/sources/kube/informer.h"

#include <thread>

namespace unknot {

/// Covers the kinds that no rule rests on. A cluster can have a thousand, too many for a thread each, so they are
/// listed again from time to time, unless a shared watch shows that nothing has changed. Those that own something get
/// informers.
class Poller {
public:
    explicit Poller(std::atomic<quint64>& changes) : m_changes(&changes) {}

    /// Returns only when stopped. `watched` tells which kinds have turned up as owners.
    void follow(const std::shared_ptr<Cluster>& cluster, SharedWatches& shared, const NamespaceScope& scope,
                const std::vector<std::shared_ptr<Informer>>& watched, const std::stop_token& stop);

    /// Adds its kinds, and what discovery said of the others. Returns whether that is all that is served.
    Snapshot::Kinds copyTo(std::map<Kind, Store>& stores) const;
    /// Those for which no watch vouches, with the time since they were listed.
    [[nodiscard]] std::map<Kind, Duration> unwatchedKinds() const;
    void promote(const std::set<Kind>& kinds);
    [[nodiscard]] bool isLoading() const { return !m_polledOnce; }

private:
    /// A kind's watches since it was last listed.
    struct Lookout {
        QString apiVersion;
        std::vector<std::shared_ptr<WatchFeed>> feeds;

        [[nodiscard]] bool isQuiet() const {
            return !apiVersion.isEmpty() && std::ranges::all_of(feeds, &WatchFeed::isQuiet);
        }
    };
    using Lookouts = std::map<Kind, Lookout>;

    void poll(Client& client, SharedWatches& shared, const NamespaceScope& scope);
    /// Returns the informers that it added.
    std::vector<std::shared_ptr<Informer>> promoteOwners(const NamespaceScope& scope,
                                                         const std::vector<std::shared_ptr<Informer>>& watched);

    std::atomic<quint64>* m_changes;
    std::atomic<bool> m_polledOnce = false;
    mutable std::mutex m_mutex; // Guards the rest.
    Discovery m_discovery{.kinds = Snapshot::Kinds::Some};
    std::map<Kind, Store> m_polled;
    std::map<Kind, Instant> m_currentAt; // When each of those was last known to be.
    Lookouts m_lookouts;
    std::set<Kind> m_wanted; // To be promoted.
    std::map<Kind, std::vector<std::shared_ptr<Informer>>> m_promoted;
};

} // namespace unknot
