#include "core/sources/kube/shared_watches.h"

#include "core/sources/kube/shared_connection.h"
#include "core/sources/kube/wire.h"

namespace unknot {
namespace {

constexpr size_t mostConnections = 8;
constexpr auto restAfterALoss = std::chrono::minutes(5);

bool canShare(const Cluster& cluster) {
    // Several values for one header are sent in a way that only HTTP/1.1 takes.
    const Impersonation& as = cluster.config().user.impersonation;
    return cluster.config().endpoint.server.scheme() == "https" && as.groups.size() < 2 && as.extra.isEmpty();
}

} // namespace

SharedWatches::SharedWatches(std::shared_ptr<Cluster> cluster) : m_cluster(std::move(cluster)) {
    m_onThread.moveToThread(&m_thread);
    m_thread.start();
}

SharedWatches::~SharedWatches() {
    QMetaObject::invokeMethod(&m_onThread, [this] {
        m_connections.clear();
        m_thread.quit();
    });
    m_thread.wait();
}

QNetworkRequest SharedWatches::signedIn(const Request& request, const std::stop_token& stop) const {
    return toNetworkRequest(request, *m_cluster, m_cluster->credentials().current(stop));
}

std::shared_ptr<WatchFeed> SharedWatches::open(const Request& watch, WatchFeed::Keeps keeps,
                                               const std::stop_token& stop) {
    auto feed = std::make_shared<WatchFeed>(keeps);
    QMetaObject::invokeMethod(&m_onThread, [this, feed, request = signedIn(watch, stop)] {
        if (SharedConnection* connection = connectionWithRoom(request))
            connection->carry(request, feed);
        else
            feed->noteEnd(false);
    });
    return feed;
}

SharedConnection* SharedWatches::connectionWithRoom(const QNetworkRequest& request) {
    if (std::erase_if(m_connections, [](const auto& each) { return each->isLost(); }) > 0)
        m_rest.setRemainingTime(restAfterALoss);
    if (const auto found = std::ranges::find_if(m_connections, &SharedConnection::hasRoom);
        found != m_connections.end())
        return found->get();
    if (!canShare(*m_cluster) || !m_rest.hasExpired() || m_connections.size() == mostConnections)
        return nullptr;
    return m_connections.emplace_back(std::make_unique<SharedConnection>(*m_cluster, request)).get();
}

void SharedWatches::tend(const std::stop_token& stop) {
    QMetaObject::invokeMethod(&m_onThread, [this, probe = signedIn({.path = {"version"}}, stop)] {
        for (const auto& connection : m_connections)
            connection->tend(probe);
    });
}

} // namespace unknot
