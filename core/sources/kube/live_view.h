#pragma once

#include "core/sources/kube/capture.h"
#include "core/sources/kube/informer.h"
#include "core/sources/kube/poller.h"
#include "core/sources/kube/readings_poller.h"

#include <thread>

namespace unknot {

struct Health {
    enum class State { Connecting, Live, Lost };

    State state = State::Connecting;
    Text cause;                  // Why it is lost, or why a kind is only polled.
    std::optional<Duration> age; // Of the oldest part of the picture, if there is a picture.
    int kindsLoading = 0;
    /// The kinds that `age` does not cover, with their own. They are only listed from time to time.
    std::map<Kind, Duration> olderKinds;
};

/// A picture of a cluster that keeps itself current, and knows when it is not. No method waits for the network.
///
/// Each kind that a rule rests on has a thread and a connection of its own, so that a slow or forbidden one holds up no
/// other.
class LiveView {
public:
    LiveView(std::shared_ptr<Cluster> cluster, QStringList namespaces);

    /// Grows whenever the picture changes.
    [[nodiscard]] quint64 revision() const { return m_changes; }
    /// Grows with the changes that can put data at risk at once.
    [[nodiscard]] quint64 storageRevision() const;
    /// Those since the last call, as they were at their end.
    std::vector<ObjectPtr> takeDeletedVolumes();
    [[nodiscard]] Snapshot snapshot() const;
    [[nodiscard]] NamespaceScope scope() const;
    [[nodiscard]] Health health() const;
    /// Lists these again within a second, and watches them from then on.
    void watchToo(const std::set<Kind>& kinds) { m_poller.promote(kinds); }
    /// Reads the usage of its claims, and the Events and logs of what has a symptom, when that is due.
    void readAround(const std::shared_ptr<const Snapshot>& snapshot) { m_readings.offer(snapshot); }

private:
    void supervise(const std::stop_token& stop);
    void followUntilLost(const std::stop_token& stop);
    void noteContact();

    const std::shared_ptr<Cluster> m_cluster;
    const QStringList m_wanted;
    std::atomic<quint64> m_changes = 0;
    Poller m_poller{m_changes};
    ReadingsPoller m_readings{m_changes};

    mutable std::mutex m_mutex; // Guards the rest.
    NamespaceScope m_scope;
    std::vector<std::shared_ptr<Informer>> m_informers;
    Health::State m_state = Health::State::Connecting;
    Text m_cause;
    Instant m_lastContact;

    std::jthread m_supervisor; // Last, so that it ends before the rest is destroyed.
};

} // namespace unknot
