#pragma once

#include "core/sources/kube/cluster.h"
#include "core/sources/kube/connection_pool.h"
#include "core/sources/kube/request.h"
#include "core/sources/kube/write_log.h"

namespace unknot {

class ReadAhead;

/// Sends one request at a time and waits for it, so it belongs on a thread without a window.
///
/// Each client has a connection of its own. Identities therefore never mix, and no proof queues behind a watch.
/// Methods throw ApiError, Error or Cancelled.
class Client {
public:
    /// Without a log, it sends nothing that could change the cluster.
    Client(std::shared_ptr<Cluster> cluster, std::stop_token stop, WriteLog* log = nullptr);

    [[nodiscard]] const std::shared_ptr<Cluster>& cluster() const { return m_cluster; }
    [[nodiscard]] const std::stop_token& stopToken() const { return m_stop; }

    /// One for another thread.
    [[nodiscard]] Client sibling(std::stop_token stop) const { return {m_cluster, std::move(stop), m_log}; }
    /// One for this thread, over the same connection.
    [[nodiscard]] Client sharingConnection(std::stop_token stop, WriteLog* log) const;
    [[nodiscard]] Client unstoppable() const { return sharingConnection({}, m_log); }
    /// Then nothing is sent, and no other client must be asked in its place. See ReadAhead.
    [[nodiscard]] bool isRehearsing() const;

    QByteArray send(const Request& request);
    QJsonObject sendForJson(const Request& request);

    /// One GET whose answer, of any status, may be a pod's. A 401 there says nothing about the user's credentials.
    Response relay(const Request& request);
    /// Hands over each line as it arrives, until the server ends the answer.
    void stream(const Request& request, const StreamListener& listener);

private:
    friend class ReadAhead;

    QByteArray exchange(const Request& request, const StreamListener* listener);
    Response exchangeAudited(const Request& request, const Credential& credential);
    Response exchangeOnce(const Request& request, const Credential& credential, const StreamListener* listener);
    Response exchangeOver(Transport& transport, const Request& request, const Credential& credential,
                          const StreamListener* listener) const;

    std::shared_ptr<Cluster> m_cluster;
    std::stop_token m_stop;
    WriteLog* m_log;
    std::shared_ptr<Transport> m_transport;
    std::shared_ptr<ConnectionPool> m_pool = std::make_shared<ConnectionPool>();
    ReadAhead* m_ahead = nullptr;
};

} // namespace unknot
