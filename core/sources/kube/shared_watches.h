#pragma once

#include "core/sources/kube/client.h"
#include "core/sources/kube/watch_feed.h"

#include <QDeadlineTimer>
#include <QNetworkRequest>
#include <QThread>

namespace unknot {

class SharedConnection;

/// Carries hundreds of long watches on a few HTTP/2 connections, where one request shows that all of them live.
/// It only saves requests: whoever gets no feed, or a broken one, must do without. For any thread.
class SharedWatches {
public:
    explicit SharedWatches(std::shared_ptr<Cluster> cluster);
    ~SharedWatches();
    Q_DISABLE_COPY_MOVE(SharedWatches)

    /// Waits for nothing but a login. The watch ends when its feed is dropped. Throws Error or Cancelled.
    std::shared_ptr<WatchFeed> open(const Request& watch, WatchFeed::Keeps keeps, const std::stop_token& stop);
    /// Call this every few seconds.
    void tend(const std::stop_token& stop);

private:
    [[nodiscard]] QNetworkRequest signedIn(const Request& request, const std::stop_token& stop) const;
    /// Null if there is none to be had.
    SharedConnection* connectionWithRoom(const QNetworkRequest& request);

    const std::shared_ptr<Cluster> m_cluster;
    QThread m_thread;
    QObject m_onThread;
    // Only that thread touches these.
    std::vector<std::unique_ptr<SharedConnection>> m_connections;
    QDeadlineTimer m_rest;
};

} // namespace unknot
