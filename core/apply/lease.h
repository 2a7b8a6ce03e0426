#pragma once

#include "core/sources/kube/client.h"

#include <atomic>
#include <thread>

namespace unknot {

class LeaseIsHeld : public Error {
public:
    using Error::Error;
};

/// Keeps two consoles from working on one thing at once. Held, and renewed, for as long as this object lives.
class Lease {
public:
    /// Waits out a holder that has died. Throws LeaseIsHeld for one that lives, else Error or Cancelled.
    Lease(Client& client, QString ns, QString subject);
    ~Lease();

    static QString nameFor(const QString& subject);

    /// Renews it now. Throws Error if it was lost, or has ever lapsed.
    void confirm(Client& client);
    /// The same without a write, and so without waiting for the audit trail.
    void checkStillHeld(Client& client) const;

private:
    void acquire(Client& client);
    void renew(Client& client, const QJsonObject& current);
    void release() noexcept;
    void keepRenewing(const std::stop_token& stop);
    [[nodiscard]] std::optional<QJsonObject> read(Client& client) const;
    void write(Client& client, const std::optional<QJsonObject>& current);
    [[nodiscard]] bool isOurs(const std::optional<QJsonObject>& current) const;

    const Client& m_origin; // Outlives the Lease, and makes the clients of other threads.
    const std::shared_ptr<Cluster> m_cluster;
    const QString m_ns;
    const QString m_subject;
    const QString m_holder;
    bool m_namespaceIsGone = false;        // Then nobody can be at work in it.
    std::atomic<bool> m_hasLapsed = false; // For good: anybody was free to work meanwhile.
    std::mutex m_renewing;
    std::optional<QJsonObject> m_written; // As the server answered our last write.
    std::jthread m_renewer;
};

/// RFC 3339 with the six decimals that Leases and Events demand.
QString microTime(const QDateTime& time);

} // namespace unknot
