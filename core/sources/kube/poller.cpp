#include "core/sources/kube/poller.h"

#include "core/model/waiting.h"

#include <QRandomGenerator>

namespace unknot {

namespace {

bool isWatchedAnyway(const Kind& kind) {
    return std::ranges::count(resources::scanned(), kind, &Resource::kind) > 0;
}

/// Spread out, so that they do not all end together.
std::chrono::seconds spanOfALookout() {
    return std::chrono::seconds(QRandomGenerator::global()->bounded(30 * 60, 120 * 60));
}

} // namespace

void Poller::follow(const std::shared_ptr<Cluster>& cluster, SharedWatches& shared, const NamespaceScope& scope,
                    const std::vector<std::shared_ptr<Informer>>& watched, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    std::vector<std::jthread> followers;
    {
        const std::scoped_lock lock(m_mutex);
        m_promoted.clear(); // Their threads ended with the last connection.
        m_lookouts.clear();
    }
    try {
        for (Instant due;; sleepFor(1s, stop)) {
            if (const Instant began = Instant::clock::now(); began >= due) {
                Client client(cluster, stop);
                poll(client, shared, scope);
                // At most a tenth of the time, however many kinds there are.
                due = began + std::max<Instant::duration>(30s, 10 * (Instant::clock::now() - began));
            }
            for (const auto& informer : promoteOwners(scope, watched))
                followers.emplace_back([&shared, cluster, informer](const std::stop_token& end) {
                    informer->follow(cluster, shared, end);
                });
        }
    } catch (const Cancelled&) {
        return;
    }
}

void Poller::poll(Client& client, SharedWatches& shared, const NamespaceScope& scope) {
    Discovery discovery = discoverKinds(client);
    std::vector<Resource> kinds = discovery.listable;
    {
        const std::scoped_lock lock(m_mutex);
        m_discovery = std::move(discovery);
        Lookouts former = std::exchange(m_lookouts, {});
        std::erase_if(kinds, [&](const Resource& each) {
            if (isWatchedAnyway(each.kind) || m_promoted.contains(each.kind))
                return true;
            Lookout& lookout = former[each.kind];
            if (lookout.apiVersion != each.apiVersion() || !lookout.isQuiet())
                return false;
            m_lookouts[each.kind] = std::move(lookout);
            m_currentAt[each.kind] = Instant::clock::now();
            return true;
        });
    }
    listKinds(client, kinds, scope, [&](Store read, const ListVersions& versions) {
        Lookout lookout{read.gaps.empty() && read.served ? read.resource.apiVersion() : QString()};
        try {
            for (const auto& [ns, version] : versions)
                lookout.feeds.push_back(shared.open(watchOf(read.resource, ns, version, spanOfALookout()),
                                                    WatchFeed::Keeps::OnlyThatSomethingCame, client.stopToken()));
        } catch (const Error&) {
            lookout = {}; // Without a login. It is listed again next time.
        }
        const std::scoped_lock lock(m_mutex);
        const Kind kind = read.resource.kind;
        m_lookouts[kind] = std::move(lookout);
        m_currentAt[kind] = Instant::clock::now();
        m_polled[kind] = std::move(read);
        ++*m_changes;
    });
    m_polledOnce = true;
    ++*m_changes;
}

std::vector<std::shared_ptr<Informer>> Poller::promoteOwners(const NamespaceScope& scope,
                                                             const std::vector<std::shared_ptr<Informer>>& watched) {
    const std::scoped_lock lock(m_mutex);
    std::set<Kind> owners{resources::policies.kind, resources::policyBindings.kind}; // They decide like an owner.
    owners.insert(m_wanted.begin(), m_wanted.end());
    for (const auto& informer : watched)
        owners.merge(informer->ownerKinds());
    for (const auto& [kind, informers] : m_promoted)
        for (const auto& informer : informers)
            owners.merge(informer->ownerKinds());

    std::vector<std::shared_ptr<Informer>> added;
    for (const Resource& resource : m_discovery.listable) {
        if (!owners.contains(resource.kind) || isWatchedAnyway(resource.kind) || m_promoted.contains(resource.kind))
            continue;
        for (const QString& ns : scope.namespacesFor(resource)) {
            added.push_back(std::make_shared<Informer>(resource, ns, *m_changes));
            m_promoted[resource.kind].push_back(added.back());
        }
    }
    return added;
}

void Poller::promote(const std::set<Kind>& kinds) {
    const std::scoped_lock lock(m_mutex);
    m_wanted.insert(kinds.begin(), kinds.end());
}

std::map<Kind, Duration> Poller::unwatchedKinds() const {
    const std::scoped_lock lock(m_mutex);
    std::map<Kind, Duration> ages;
    for (auto [kind, currentAt] : m_currentAt) {
        const auto promoted = m_promoted.find(kind);
        if (promoted != m_promoted.end() && std::ranges::none_of(promoted->second, &Informer::isLoading)) {
            std::optional<Instant> stale;
            for (const auto& informer : promoted->second)
                stale = stale ? stale : informer->staleSince();
            if (!stale)
                continue;
            currentAt = *stale;
        } else if (const auto lookout = m_lookouts.find(kind);
                   (lookout != m_lookouts.end() && lookout->second.isQuiet()) || !m_discovery.stores.contains(kind) ||
                   m_polled.at(kind).readIn.empty()) {
            continue;
        }
        ages[kind] = std::chrono::duration_cast<Duration>(Instant::clock::now() - currentAt);
    }
    return ages;
}

Snapshot::Kinds Poller::copyTo(std::map<Kind, Store>& stores) const {
    const std::scoped_lock lock(m_mutex);
    stores = m_discovery.stores;
    for (auto& [kind, store] : stores) {
        const auto promoted = m_promoted.find(kind);
        if (promoted != m_promoted.end() && std::ranges::none_of(promoted->second, &Informer::isLoading)) {
            for (const auto& informer : promoted->second)
                informer->copyTo(store);
        } else if (const auto polled = m_polled.find(kind); polled != m_polled.end()) {
            fillStore(store, polled->second);
        }
    }
    return m_discovery.kinds;
}

} // namespace unknot
