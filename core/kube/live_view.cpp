#include "core/kube/live_view.h"

#include "core/model/waiting.h"

#include <QDeadlineTimer>

namespace unknot {
namespace {

using namespace std::chrono_literals;

// A watch of a quiet kind is silent whether the server lives or not. Together, these bound how long a loss can hide.
constexpr Duration pulseInterval = 2s;
constexpr Duration pulsePatience = 6s;

} // namespace

LiveView::LiveView(std::shared_ptr<Cluster> cluster, QStringList namespaces)
    : m_cluster(std::move(cluster)), m_wanted(std::move(namespaces)),
      m_supervisor([this](const std::stop_token& stop) { supervise(stop); }) {}

void LiveView::supervise(const std::stop_token& stop) {
    try {
        for (Duration backoff = 1s;; backoff = std::min<Duration>(backoff * 2, 8s)) {
            try {
                followUntilLost(stop);
            } catch (const Error& error) {
                const std::scoped_lock lock(m_mutex);
                if (m_state == Health::State::Live)
                    backoff = 1s;
                m_state = Health::State::Lost;
                m_cause = error.message();
                for (const auto& mirror : m_mirrors)
                    mirror->freeze(m_lastContact);
            }
            sleepFor(backoff, stop);
        }
    } catch (const Cancelled&) {
        return;
    }
}

void LiveView::followUntilLost(const std::stop_token& stop) {
    Client client(m_cluster, stop);
    const Reach reach = findReach(client, m_wanted);
    const QDeadlineTimer headStart(1500ms);
    std::vector<std::jthread> followers;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_mirrors.empty() || reach.namespaces != m_reach.namespaces) {
            m_mirrors.clear();
            for (const Resource* resource : resources::scanned())
                for (const QString& ns : reach.placesOf(*resource))
                    m_mirrors.push_back(std::make_shared<Mirror>(*resource, ns, m_changes));
        }
        m_reach = reach;
    }
    // After a loss each lists anew: the server may have come back from a backup.
    const auto mirrors = m_mirrors; // Only this thread changes them.
    for (const auto& mirror : mirrors) {
        // Pending pods are what the user was paged for, so they get the server to themselves for a moment.
        while (mirror->resource().kind != resources::pods.kind && m_changes == 0 && !headStart.hasExpired())
            sleepFor(10ms, stop);
        followers.emplace_back([this, mirror](const std::stop_token& end) { mirror->follow(m_cluster, end); });
    }
    followers.emplace_back(
        [this, reach, mirrors](const std::stop_token& end) { m_sweeper.follow(m_cluster, reach, mirrors, end); });

    while (true) {
        noteContact();
        sleepFor(pulseInterval, stop);
        try {
            client.send({.path = {"version"}, .patience = pulsePatience, .retriesWhenThrottled = false});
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
    const auto mirrors = m_mirrors;
    lock.unlock();
    std::map<Kind, Shelf> shelves;
    const Snapshot::Kinds kinds = m_sweeper.copyTo(shelves);
    for (const auto& mirror : mirrors)
        mirror->copyTo(shelves[mirror->resource().kind]);
    return {std::move(shelves), m_cluster->serverTime(), kinds};
}

Reach LiveView::reach() const {
    const std::scoped_lock lock(m_mutex);
    return m_reach;
}

Health LiveView::health() const {
    const std::scoped_lock lock(m_mutex);
    Health health{m_state, m_state == Health::State::Lost ? m_cause : Text(), std::nullopt};
    if (m_mirrors.empty())
        return health;
    Instant oldest = m_lastContact;
    for (const auto& mirror : m_mirrors) {
        oldest = std::min(oldest, mirror->staleSince().value_or(oldest));
        health.kindsLoading += mirror->isLoading() ? 1 : 0;
        if (health.cause.isEmpty())
            health.cause = mirror->watchRefusal().value_or(Text());
    }
    health.kindsLoading += m_sweeper.isLoading() ? 1 : 0;
    health.age = std::chrono::duration_cast<Duration>(Instant::clock::now() - oldest);
    return health;
}

} // namespace unknot
