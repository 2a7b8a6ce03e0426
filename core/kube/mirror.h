#pragma once

#include "core/kube/reads.h"
#include "core/model/snapshot.h"

#include <QHash>

namespace unknot {

using Instant = std::chrono::steady_clock::time_point;

/// Keeps the objects of one kind, in one namespace or all, in step with the server by list and watch.
class Mirror {
public:
    Mirror(Resource resource, QString ns, std::atomic<quint64>& changes)
        : m_resource(std::move(resource)), m_ns(std::move(ns)), m_changes(&changes) {}

    /// Lists, then watches, and starts over after any trouble. Returns only when stopped.
    void follow(const std::shared_ptr<Cluster>& cluster, const std::stop_token& stop);
    /// The connection is lost, and the last sign of life was at this time.
    void freeze(Instant lastContact);

    // For any thread.
    [[nodiscard]] const Resource& resource() const { return m_resource; }
    void copyTo(Shelf& shelf) const;
    [[nodiscard]] bool isLoading() const;
    /// Since when its objects may have been out of date. Nothing while it watches, or has no objects to show.
    [[nodiscard]] std::optional<Instant> staleSince() const;

private:
    void listAndWatch(Client& client, Duration& backoff);
    void watch(Client& client, const Resource& versioned, QString& version);
    void replace(const std::vector<ObjectPtr>& objects, bool served);
    void apply(const WatchEvent& event);
    void noteTrouble(const Error& error, bool whileListing);

    const Resource m_resource;
    const QString m_ns;
    std::atomic<quint64>* m_changes;

    mutable std::mutex m_mutex; // Guards the rest.
    QHash<QPair<QString, QString>, ObjectPtr> m_objects;
    bool m_listed = false;
    bool m_served = true;
    std::optional<Gap> m_gap;
    std::optional<Instant> m_staleSince;
    Instant m_lastHeard;
};

} // namespace unknot
