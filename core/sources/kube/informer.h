#pragma once

#include "core/model/snapshot.h"
#include "core/sources/kube/reads.h"
#include "core/sources/kube/shared_watches.h"

namespace unknot {

using Instant = std::chrono::steady_clock::time_point;

/// Keeps the objects of one kind, in one namespace or all, in step with the server by list and watch.
class Informer {
public:
    Informer(Resource resource, QString ns, std::atomic<quint64>& changes)
        : m_resource(std::move(resource)), m_ns(std::move(ns)), m_changes(&changes) {}

    /// Lists, then watches, and starts over after any trouble. Returns only when stopped.
    void follow(const std::shared_ptr<Cluster>& cluster, SharedWatches& shared, const std::stop_token& stop);
    /// The connection is lost, and the last sign of life was at this time.
    void freeze(Instant lastContact);

    // For any thread.
    [[nodiscard]] const Resource& resource() const { return m_resource; }
    void copyTo(Store& store) const;
    [[nodiscard]] bool isLoading() const;
    /// Grows when a claim, a volume or a node changes, and when anything but a pod is being deleted.
    [[nodiscard]] quint64 storageRevision() const { return m_storageChanges; }
    /// The volumes that were deleted since the last call, as they were at their end.
    std::vector<ObjectPtr> takeDeletedVolumes();
    /// The kinds that its objects have named as owners.
    [[nodiscard]] std::set<Kind> ownerKinds() const;
    /// Why it has to poll, if the server forbids a watch.
    [[nodiscard]] std::optional<Text> watchRefusal() const;
    /// Since when its objects may have been out of date. Nothing while it watches, or has no objects to show.
    [[nodiscard]] std::optional<Instant> staleSince() const;

private:
    void listAndWatch(Client& client, SharedWatches& shared, QString& version, Duration& backoff);
    void showPendingPodsEarly(Client& client);
    void upsert(const ObjectPtr& object);
    void watch(Client& client, SharedWatches& shared, const Resource& versioned, QString& version);
    void replace(const std::vector<ObjectPtr>& objects, bool served);
    void apply(const WatchEvent& event);
    void noteWatchOpen();
    void noteWatchEnd(bool asAgreed);
    void noteTrouble(const std::exception& error, bool whileListing);

    const Resource m_resource;
    const QString m_ns;
    std::atomic<quint64>* m_changes;
    std::atomic<quint64> m_storageChanges = 0;

    mutable std::mutex m_mutex;                                 // Guards the rest.
    std::map<std::pair<QString, QString>, ObjectPtr> m_objects; // In a snapshot's order, which then need not sort.
    std::set<Kind> m_ownerKinds;
    std::vector<ObjectPtr> m_deletedVolumes;
    std::optional<Text> m_watchRefusal;
    bool m_listed = false;
    bool m_served = true;
    std::optional<Gap> m_gap;
    std::optional<Instant> m_staleSince;
    Instant m_lastHeard;
};

} // namespace unknot
