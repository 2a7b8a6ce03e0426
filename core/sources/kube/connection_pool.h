#pragma once

#include "core/sources/kube/cluster.h"

#include <condition_variable>
#include <thread>

namespace unknot {

/// A few threads that each keep a connection open, so that several requests cost one round trip between them.
class ConnectionPool {
public:
    /// Must not throw.
    using Task = std::function<void(Transport&)>;

    /// Opens the connections, once, unless the server turns out to be near. It does not wait for them.
    void start(const std::shared_ptr<Cluster>& cluster, const Credential& credential);
    /// Returns when all are done. The calling thread takes its share, over its own connection.
    void run(std::vector<Task> tasks, Transport& own);

private:
    void serve(Cluster& cluster, const Credential& credential, const std::stop_token& stop);
    /// False if none was waiting.
    bool runNext(Transport& transport);

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Task> m_waiting;
    size_t m_unfinished = 0;
    std::vector<std::jthread> m_threads; // Last, so that they end before the rest is destroyed.
};

} // namespace unknot
