#include "core/sources/kube/informer.h"

#include "core/model/logging.h"
#include "core/model/object_codec.h"
#include "core/model/objects.h"
#include "core/model/waiting.h"
#include "core/sources/kube/discovery.h"

#include <QRandomGenerator>

namespace unknot {
namespace {

using namespace std::chrono_literals;

// Only its end shows that a quiet watch on a connection of its own was alive.
constexpr auto watchSpan = 30s;
constexpr auto sharedWatchSpan = 5min;
constexpr Duration firstBackoff = 500ms;
constexpr Duration longestBackoff = 15s;

Duration withJitter(Duration duration) {
    return duration + Duration(QRandomGenerator::global()->bounded(static_cast<int>(duration.count() / 4) + 1));
}

/// A pod's trouble has to last before it counts.
bool bearsOnStorage(const Object& object) {
    if (object.as<Pod>() != nullptr)
        return false;
    return object.terminating || object.as<Claim>() != nullptr || object.as<Volume>() != nullptr ||
           object.as<Node>() != nullptr;
}

} // namespace

void Informer::follow(const std::shared_ptr<Cluster>& cluster, SharedWatches& shared, const std::stop_token& stop) {
    QString version; // Where a broken watch resumes. Empty if it has to list anew.
    try {
        for (Duration backoff = firstBackoff;; backoff = std::min(backoff * 2, longestBackoff)) {
            {
                Client client(cluster, stop); // A new one each time: the old connection may be what failed.
                listAndWatch(client, shared, version, backoff);
            }
            sleepFor(withJitter(backoff), stop);
        }
    } catch (const Cancelled&) {
        return;
    }
}

void Informer::showPendingPodsEarly(Client& client) {
    // Version 0 is the server's cache, which answers at once. The full list follows.
    const Request request{
        .path = pathOf(m_resource, m_ns),
        .query = {{"resourceVersion", "0"}, {"fieldSelector", fieldSelectorOf({.only = Only::PendingPods})}}};
    const ObjectPage pending = Decoder().page(client.send(request), m_resource);
    const std::scoped_lock lock(m_mutex);
    for (const ObjectPtr& pod : pending.items)
        upsert(pod);
    ++*m_changes;
}

void Informer::listAndWatch(Client& client, SharedWatches& shared, QString& version, Duration& backoff) {
    bool listing = version.isEmpty();
    try {
        DiscoveryAnswers discovered;
        const auto versioned = resolveVersion(client, m_resource, discovered);
        if (!versioned) {
            version.clear();
            return replace({}, false);
        }
        if (listing) {
            if (m_resource.kind == resources::pods.kind && isLoading())
                showPendingPodsEarly(client);
            const ObjectPage page = listAll(client, *versioned, {m_ns});
            replace(page.items, true);
            version = page.resourceVersion;
            listing = false;
        }

        while (true) {
            const Instant began = Instant::clock::now();
            watch(client, shared, *versioned, version);
            if (Instant::clock::now() - began > 1s)
                backoff = firstBackoff;
            else // Something cuts watches short. Do not hammer it.
                sleepFor(1s, client.stopToken());
        }
    } catch (const std::exception& error) {
        const auto* refusal = dynamic_cast<const ApiError*>(&error);
        if (refusal == nullptr ||
            (refusal->status() != status::noAnswer && refusal->status() != status::tooManyRequests))
            version.clear(); // 410 Gone among them.

        qCDebug(watchLog).noquote() << m_resource.qualifiedPlural() << m_ns << messageOf(error).english();
        noteTrouble(error, listing);
    }
}

void Informer::watch(Client& client, SharedWatches& shared, const Resource& versioned, QString& version) {
    const auto requestFor = [&](std::chrono::seconds span) {
        Request request = watchOf(versioned, m_ns, version, span);
        request.query["allowWatchBookmarks"] = "true";
        return request;
    };
    Decoder decoder;
    const auto take = [&](const QByteArray& line) {
        const WatchEvent event = decoder.watchEvent(line, versioned);
        if (event.type == WatchEvent::Type::Failed)
            throw ApiError(event.status, event.message);
        version = event.resourceVersion;
        apply(event);
    };
    const StreamListener listener{.onOpen = [&] { noteWatchOpen(); }, .onLine = take};
    const Request request = requestFor(sharedWatchSpan);
    const std::stop_token& stop = client.stopToken();
    if (!shared.open(request, WatchFeed::Keeps::Everything, stop)->follow(listener, request.timeout, stop)) {
        noteWatchEnd(false);
        client.stream(requestFor(watchSpan), listener); // This also learns why, and logs in again.
    }
    noteWatchEnd(true);
}

/// It has told nothing yet. If its first event is a failure, the objects are as old as before.
void Informer::noteWatchOpen() {
    const std::scoped_lock lock(m_mutex);
    m_staleSince.reset();
    m_watchRefusal.reset();
}

void Informer::noteWatchEnd(bool asAgreed) {
    const std::scoped_lock lock(m_mutex);
    if (asAgreed)
        m_lastHeard = Instant::clock::now();
    m_staleSince = m_staleSince.value_or(m_lastHeard);
}

void Informer::upsert(const ObjectPtr& object) {
    m_objects.insert_or_assign(m_objects.end(), {object->ns(), object->name()}, object);
    for (const OwnerReference& owner : object->owners)
        m_ownerKinds.insert(owner.kind);
}

void Informer::replace(const std::vector<ObjectPtr>& objects, bool served) {
    const std::scoped_lock lock(m_mutex);
    if (!served && !m_served && !m_gap)
        return;
    m_objects.clear();
    for (const ObjectPtr& object : objects)
        upsert(object);
    m_listed = true;
    m_served = served;
    m_gap.reset();
    m_lastHeard = Instant::clock::now();
    m_staleSince = m_lastHeard;
    ++m_storageChanges;
    ++*m_changes;
}

void Informer::apply(const WatchEvent& event) {
    const std::scoped_lock lock(m_mutex);
    m_lastHeard = Instant::clock::now();
    m_staleSince.reset();
    m_watchRefusal.reset();
    if (!event.object)
        return;
    const auto known = m_objects.find({event.object->ns(), event.object->name()});
    if (event.type == WatchEvent::Type::Deleted) {
        if (event.object->as<Volume>() != nullptr)
            m_deletedVolumes.push_back(event.object);
        if (known != m_objects.end())
            m_objects.erase(known);
    } else {
        // Most updates are of fields that no rule reads.
        const bool isTheSame = known != m_objects.end() && differingFields(*known->second, *event.object) ==
                                                               QStringList{"metadata.resourceVersion"};
        upsert(event.object);
        if (isTheSame)
            return;
    }
    if (bearsOnStorage(*event.object))
        ++m_storageChanges;
    ++*m_changes;
}

std::vector<ObjectPtr> Informer::takeDeletedVolumes() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_deletedVolumes, {});
}

void Informer::noteTrouble(const std::exception& error, bool whileListing) {
    const std::scoped_lock lock(m_mutex);
    m_staleSince = m_staleSince.value_or(m_lastHeard);
    const Gap gap = gapFrom(error);
    if (!whileListing && gap.reason == Gap::Reason::Forbidden)
        m_watchRefusal = gap.cause;
    // After a passing failure the old objects stay, with their age. A right that was taken away does not pass.
    if (whileListing && (!m_listed || gap.reason == Gap::Reason::Forbidden)) {
        m_objects.clear();
        m_listed = false;
        m_served = true;
        m_gap = gap;
        ++*m_changes;
    }
}

void Informer::freeze(Instant lastContact) {
    const std::scoped_lock lock(m_mutex);
    m_staleSince = m_staleSince.value_or(lastContact);
}

void Informer::copyTo(Store& store) const {
    const std::scoped_lock lock(m_mutex);
    if (store.resource.plural.isEmpty()) // Else discovery has told its version.
        store.resource = m_resource;
    store.served = m_served;
    for (const auto& [place, object] : m_objects)
        store.objects.push_back(object);
    if (m_listed)
        store.readIn.insert(m_ns);
    else
        store.gaps.emplace(m_ns, m_gap.value_or(Gap{Gap::Reason::Failed, Text::tr("still loading")}));
}

std::set<Kind> Informer::ownerKinds() const {
    const std::scoped_lock lock(m_mutex);
    return m_ownerKinds;
}

std::optional<Text> Informer::watchRefusal() const {
    const std::scoped_lock lock(m_mutex);
    return m_watchRefusal;
}

bool Informer::isLoading() const {
    const std::scoped_lock lock(m_mutex);
    return !m_listed && !m_gap;
}

std::optional<Instant> Informer::staleSince() const {
    const std::scoped_lock lock(m_mutex);
    return m_listed && m_served ? m_staleSince : std::nullopt;
}

} // namespace unknot
