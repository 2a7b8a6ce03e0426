#include "core/kube/sweeper.h"

#include "core/model/waiting.h"

namespace unknot {

namespace {

bool isWatchedAnyway(const Kind& kind) {
    return std::ranges::count(resources::scanned(), kind, &Resource::kind) > 0;
}

} // namespace

void Sweeper::follow(const std::shared_ptr<Cluster>& cluster, const Reach& reach,
                     const std::vector<std::shared_ptr<Mirror>>& watched, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    std::vector<std::jthread> followers;
    {
        const std::scoped_lock lock(m_mutex);
        m_promoted.clear(); // Their threads ended with the last connection.
    }
    try {
        for (Instant due;; sleepFor(1s, stop)) {
            if (const Instant began = Instant::clock::now(); began >= due) {
                Client client(cluster, stop);
                sweep(client, reach);
                // At most a tenth of the time, however many kinds there are.
                due = began + std::max<Instant::duration>(30s, 10 * (Instant::clock::now() - began));
            }
            for (const auto& mirror : promoteOwners(reach, watched))
                followers.emplace_back([cluster, mirror](const std::stop_token& end) { mirror->follow(cluster, end); });
        }
    } catch (const Cancelled&) {
        return;
    }
}

void Sweeper::sweep(Client& client, const Reach& reach) {
    Catalogue catalogue = discoverKinds(client);
    std::vector<Resource> kinds = catalogue.listable;
    {
        const std::scoped_lock lock(m_mutex);
        m_catalogue = std::move(catalogue);
        std::erase_if(
            kinds, [&](const Resource& each) { return isWatchedAnyway(each.kind) || m_promoted.contains(each.kind); });
    }
    listKinds(client, kinds, reach, [&](Shelf read) {
        const std::scoped_lock lock(m_mutex);
        const Kind kind = read.resource.kind;
        m_swept[kind] = std::move(read);
        ++*m_changes;
    });
    m_sweptOnce = true;
    ++*m_changes;
}

std::vector<std::shared_ptr<Mirror>> Sweeper::promoteOwners(const Reach& reach,
                                                            const std::vector<std::shared_ptr<Mirror>>& watched) {
    const std::scoped_lock lock(m_mutex);
    std::set<Kind> owners;
    for (const auto& mirror : watched)
        owners.merge(mirror->ownerKinds());
    for (const auto& [kind, mirrors] : m_promoted)
        for (const auto& mirror : mirrors)
            owners.merge(mirror->ownerKinds());

    std::vector<std::shared_ptr<Mirror>> added;
    for (const Resource& resource : m_catalogue.listable) {
        if (!owners.contains(resource.kind) || isWatchedAnyway(resource.kind) || m_promoted.contains(resource.kind))
            continue;
        for (const QString& ns : reach.placesOf(resource)) {
            added.push_back(std::make_shared<Mirror>(resource, ns, *m_changes));
            m_promoted[resource.kind].push_back(added.back());
        }
    }
    return added;
}

Snapshot::Kinds Sweeper::copyTo(std::map<Kind, Shelf>& shelves) const {
    const std::scoped_lock lock(m_mutex);
    shelves = m_catalogue.shelves;
    for (auto& [kind, shelf] : shelves) {
        const auto promoted = m_promoted.find(kind);
        if (promoted != m_promoted.end() && std::ranges::none_of(promoted->second, &Mirror::isLoading)) {
            for (const auto& mirror : promoted->second)
                mirror->copyTo(shelf);
        } else if (const auto swept = m_swept.find(kind); swept != m_swept.end()) {
            stock(shelf, swept->second);
        }
    }
    return m_catalogue.kinds;
}

} // namespace unknot
