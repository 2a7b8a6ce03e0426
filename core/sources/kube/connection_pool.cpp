#include "core/sources/kube/connection_pool.h"

#include "core/model/waiting.h"

namespace unknot {

void ConnectionPool::start(const std::shared_ptr<Cluster>& cluster, const Credential& credential) {
    constexpr size_t count = 11;
    while (m_threads.size() < count)
        m_threads.emplace_back(
            [this, cluster, credential](const std::stop_token& stop) { serve(*cluster, credential, stop); });
}

void ConnectionPool::serve(Cluster& cluster, const Credential& credential, const std::stop_token& stop) {
    const std::unique_ptr<Transport> transport = cluster.makeTransport();
    try {
        if (cluster.distance() == Distance::Unknown)
            sleepFor(slowestNearFirstAnswer, stop);
        if (cluster.distance() == Distance::Near)
            return;
        // No task waits for the handshakes while a connection that is open could take it.
        transport->exchange({.path = {"version"}}, credential, nullptr, stop);
    } catch (...) {
        return; // The others do its share.
    }
    while (!stop.stop_requested()) {
        if (runNext(*transport))
            continue;
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [this] { return !m_waiting.empty(); });
    }
}

bool ConnectionPool::runNext(Transport& transport) {
    std::unique_lock lock(m_mutex);
    if (m_waiting.empty())
        return false;
    const Task task = std::move(m_waiting.back());
    m_waiting.pop_back();
    lock.unlock();
    task(transport);
    lock.lock();
    --m_unfinished;
    m_changed.notify_all();
    return true;
}

void ConnectionPool::run(std::vector<Task> tasks, Transport& own) {
    std::unique_lock lock(m_mutex);
    m_unfinished = tasks.size();
    m_waiting = std::move(tasks);
    m_changed.notify_all();
    while (m_unfinished > 0) {
        lock.unlock();
        runNext(own);
        lock.lock();
        m_changed.wait(lock, [this] { return !m_waiting.empty() || m_unfinished == 0; });
    }
}

} // namespace unknot
