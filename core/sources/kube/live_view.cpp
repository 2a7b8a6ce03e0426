#include "core/sources/kube/live_view.h"

#include "core/model/waiting.h"

#include <QDeadlineTimer>

namespace unknot {
namespace {

using namespace std::chrono_literals;

// A watch of a quiet kind is silent whether the server lives or not. Together, these bound how long a loss can hide.
constexpr Duration pulseInterval = 3s;
constexpr Duration pulseTimeout = 5s;

} // namespace

LiveView::LiveView(std::shared_ptr<Cluster> cluster, QStringList namespaces)
    : m_cluster(std::move(cluster)), m_wanted(std::move(namespaces)),
      m_supervisor([this](const std::stop_token& stop) { supervise(stop); }) {}

void LiveView::supervise(const std::stop_token& stop) {
    try {
        for (Duration backoff = 1s;; backoff = std::min<Duration>(backoff * 2, 8s)) {
            try {
                followUntilLost(stop);
            } catch (const std::exception& error) {
                const std::scoped_lock lock(m_mutex);
                if (m_state == Health::State::Live)
                    backoff = 1s;
                m_state = Health::State::Lost;
                m_cause = messageOf(error);
                for (const auto& informer : m_informers)
                    informer->freeze(m_lastContact);
            }
            sleepFor(backoff, stop);
        }
    } catch (const Cancelled&) {
        return;
    }
}

void LiveView::followUntilLost(const std::stop_token& stop) {
    Client client(m_cluster, stop);
    const NamespaceScope scope = findScope(client, m_wanted);
    const QDeadlineTimer headStart(1500ms);
    SharedWatches shared(m_cluster);
    std::vector<std::jthread> followers;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_informers.empty() || scope.namespaces != m_scope.namespaces) {
            m_informers.clear();
            for (const Resource* resource : resources::scanned())
                for (const QString& ns : scope.namespacesFor(*resource))
                    m_informers.push_back(std::make_shared<Informer>(*resource, ns, m_changes));
        }
        m_scope = scope;
    }
    // After a loss each lists anew: the server may have come back from a backup.
    const auto informers = m_informers; // Only this thread changes them.
    for (const auto& informer : informers) {
        // Pending pods are what the user was paged for, so they get the server to themselves for a moment.
        while (informer->resource().kind != resources::pods.kind && m_changes == 0 && !headStart.hasExpired())
            sleepFor(10ms, stop);
        followers.emplace_back(
            [this, &shared, informer](const std::stop_token& end) { informer->follow(m_cluster, shared, end); });
    }
    followers.emplace_back([this, &shared, scope, informers](const std::stop_token& end) {
        m_poller.follow(m_cluster, shared, scope, informers, end);
    });
    followers.emplace_back([this](const std::stop_token& end) { m_readings.followUsage(m_cluster, end); });
    followers.emplace_back([this](const std::stop_token& end) { m_readings.followSigns(m_cluster, end); });

    while (true) {
        noteContact();
        sleepFor(pulseInterval, stop);
        shared.tend(stop);
        try {
            client.send({.path = {"version"}, .timeout = pulseTimeout, .retriesWhenThrottled = false});
        } catch (const ApiError& error) {
            if (!error.isDefinite() || error.status() == status::unauthorized) // Any other refusal is a sign of life.
                throw;
        }
    }
}

void LiveView::noteContact() {
    const std::scoped_lock lock(m_mutex);
    m_state = Health::State::Live;
    m_lastContact = Instant::clock::now();
}

Snapshot LiveView::snapshot() const {
    std::unique_lock lock(m_mutex);
    const auto informers = m_informers;
    lock.unlock();
    std::map<Kind, Store> stores;
    const Snapshot::Kinds kinds = m_poller.copyTo(stores);
    for (const auto& informer : informers)
        informer->copyTo(stores[informer->resource().kind]);
    return m_readings.addTo({std::move(stores), m_cluster->serverTime(), kinds});
}

quint64 LiveView::storageRevision() const {
    const std::scoped_lock lock(m_mutex);
    quint64 sum = 0;
    for (const auto& informer : m_informers)
        sum += informer->storageRevision();
    return sum;
}

std::vector<ObjectPtr> LiveView::takeDeletedVolumes() {
    const std::scoped_lock lock(m_mutex);
    std::vector<ObjectPtr> deleted;
    for (const auto& informer : m_informers)
        std::ranges::move(informer->takeDeletedVolumes(), std::back_inserter(deleted));
    return deleted;
}

NamespaceScope LiveView::scope() const {
    const std::scoped_lock lock(m_mutex);
    return m_scope;
}

Health LiveView::health() const {
    const std::scoped_lock lock(m_mutex);
    Health health{m_state, m_state == Health::State::Lost ? m_cause : Text(), std::nullopt};
    if (m_informers.empty())
        return health;
    Instant oldest = m_lastContact;
    for (const auto& informer : m_informers) {
        oldest = std::min(oldest, informer->staleSince().value_or(oldest));
        health.kindsLoading += informer->isLoading() ? 1 : 0;
        if (health.cause.isEmpty())
            health.cause = informer->watchRefusal().value_or(Text());
    }
    health.kindsLoading += m_poller.isLoading() ? 1 : 0;
    health.olderKinds = m_poller.unwatchedKinds();
    health.age = std::chrono::duration_cast<Duration>(Instant::clock::now() - oldest);
    return health;
}

} // namespace unknot
