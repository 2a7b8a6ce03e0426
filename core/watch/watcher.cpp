#include "core/watch/watcher.h"

#include "core/model/waiting.h"
#include "core/sources/kube/live_evidence.h"
#include "core/watch/history_keeper.h"
#include "core/watch/pace.h"

namespace unknot {

using namespace std::chrono_literals;

/// All that only the watcher's thread touches.
class Watcher::Loop {
public:
    Loop(Watcher& watcher, const std::stop_token& stop)
        : m_watcher(watcher), m_view(watcher.m_view), m_stop(stop), m_client(watcher.m_cluster, stop),
          m_keeper(watcher.m_cluster->name(), watcher.m_cluster->server()) {}

    void run() {
        try {
            publish({});
            for (;; sleepFor(m_wasComplete ? 100ms : 30ms, m_stop))
                turn();
        } catch (const Cancelled&) {
            m_keeper.save();
        }
    }

private:
    /// A shorter loss is not worth an entry: the watches resume, and the volumes are compared.
    static constexpr Duration noticeableLoss = 30s;

    void turn() {
        const bool hasNewRules = takeWishes();
        const Health health = m_view.health();
        const bool isComplete = health.state == Health::State::Live && health.kindsLoading == 0;
        if (m_isWatching && health.state == Health::State::Lost && health.age > noticeableLoss)
            noteLoss(health.cause);
        if (m_view.revision() == 0)
            return;
        const Stir stir = hasNewRules || isComplete != m_wasComplete ? Stir::Due : stirOf(isComplete);
        if (!hasNewRules && Instant::clock::now() < m_scanEnded + restAfterScan(stir, m_cost, m_rules.unbindAfter))
            return;
        try {
            look(isComplete);
        } catch (const std::exception& error) {
            publish({.failure = messageOf(error)});
        }
        m_scanEnded = Instant::clock::now();
    }

    bool takeWishes() {
        std::unique_lock lock(m_watcher.m_mutex);
        const Wishes wishes = std::exchange(m_watcher.m_wishes, {});
        lock.unlock();
        for (const auto& [alarm, until] : wishes.quietUntil.asKeyValueRange())
            m_keeper.keepQuiet(alarm, until);
        if (!wishes.quietUntil.isEmpty())
            publish({});
        m_rules = wishes.rules.value_or(m_rules);
        return wishes.rules.has_value();
    }

    [[nodiscard]] Stir stirOf(bool isComplete) const {
        const bool hasChanged = m_view.revision() != m_revision;
        if ((hasChanged && !isComplete) ||
            (m_nextToCount.isValid() && m_client.cluster()->serverTime() >= m_nextToCount))
            return Stir::Due;
        if (m_view.storageRevision() != m_storageRevision || m_isPending ||
            (m_countsDown && Instant::clock::now() > m_scanEnded + 1s))
            return Stir::Storage;
        return hasChanged ? Stir::Other : Stir::Nothing;
    }

    void look(bool isComplete) {
        const Instant began = Instant::clock::now();
        m_revision = m_view.revision();
        m_storageRevision = m_view.storageRevision();
        m_wasComplete = isComplete;
        m_nextToCount = {};
        const ScanRequest request{m_view.scope().namespaces, m_rules};
        Update update{
            ScannedSnapshot::of(std::make_shared<const Snapshot>(m_view.snapshot()), request, isComplete, m_stop)};
        const ScannedSnapshot& scanned = *update.scanned;
        m_cost = std::chrono::duration_cast<Duration>(Instant::clock::now() - began);
        m_nextToCount = scanned.scan.unreported.nextToCount;
        m_countsDown = std::ranges::any_of(scanned.causes, &Topic::countsDown);
        keepLive(scanned);
        m_isPending = isComplete && !m_keeper.isReady();
        if (isComplete && !m_isPending)
            compare(scanned, request, update);
        const bool hasNews = !update.news.empty();
        publish(std::move(update));
        save(hasNews);
    }

    /// What a finding rests on must be as live as the rest.
    void keepLive(const ScannedSnapshot& scanned) {
        std::set<Kind> kinds;
        for (const Finding& finding : scanned.scan.findings)
            kinds.insert(finding.object.kind);
        for (const TopicPtr& topic : scanned.causes)
            for (const Diagram::Node& node : topic->diagram.nodes())
                kinds.insert(node.id.kind);
        m_view.watchToo(kinds);
        if (scanned.isComplete)
            m_view.readAround(scanned.snapshot);
    }

    void compare(const ScannedSnapshot& scanned, const ScanRequest& request, Update& update) {
        History& history = m_keeper.history();
        const QDateTime now = scanned.snapshot->now();
        // A laptop that has slept has noticed no loss.
        const bool followsAGap = !m_isWatching || ageAt(history.lastSeen, now) > 2 * noticeableLoss + 2 * m_cost;
        if (followsAGap)
            update.news.push_back(history.beginWatch(now, request.namespaces));
        const LiveEvidence live(m_client);
        std::ranges::move(history.observe({*scanned.snapshot, scanned.scan, request, live, m_view.takeDeletedVolumes(),
                                           m_keeper.fixes(), followsAGap}),
                          std::back_inserter(update.news));
        update.alarms = history.wake(now);
        // Whoever has just opened the cluster sees its incidents anyway.
        for (const ClusterChange& change : update.news)
            if (change.urgency != ClusterChange::Urgency::None && (m_hasLooked || change.isALoss()))
                update.alarms.push_back(alarmOf(change, history));
        m_isWatching = m_hasLooked = true;
    }

    void noteLoss(const Text& cause) {
        m_isWatching = false;
        const ClusterChange change = m_keeper.history().loseWatch();
        publish({.news = {change}, .alarms = {alarmOf(change, m_keeper.history())}, .causeOfLoss = cause});
        save(true);
    }

    void save(bool hasNews) {
        const QString before = m_keeper.trouble().english();
        if (hasNews)
            m_keeper.save();
        else
            m_keeper.saveIfDue();
        if (m_keeper.trouble().english() != before)
            publish({});
    }

    void publish(Update update) {
        History shown = m_keeper.history();
        shown.disks.clear(); // Else each look would have to copy them.
        update.history = std::make_shared<const History>(std::move(shown));
        update.lag = m_cost + restAfterScan(Stir::Other, m_cost, m_rules.unbindAfter);
        update.historyTrouble = m_keeper.trouble();
        m_watcher.m_listener(std::move(update));
    }

    Watcher& m_watcher;
    LiveView& m_view;
    const std::stop_token m_stop;
    Client m_client;
    HistoryKeeper m_keeper;
    RuleOptions m_rules;
    bool m_hasLooked = false;
    bool m_isWatching = false;

    // Of the last scan.
    quint64 m_revision = 0;
    quint64 m_storageRevision = 0;
    Instant m_scanEnded;
    Duration m_cost{};
    QDateTime m_nextToCount;
    bool m_countsDown = false;
    bool m_wasComplete = false;
    bool m_isPending = false; // The history has yet to see it.
};

Watcher::Watcher(std::shared_ptr<Cluster> cluster, const QStringList& namespaces, RuleOptions rules, Listener listener)
    : m_cluster(std::move(cluster)), m_listener(std::move(listener)), m_view(m_cluster, namespaces),
      m_wishes{std::move(rules)}, m_thread([this](const std::stop_token& stop) { Loop(*this, stop).run(); }) {}

void Watcher::setRules(const RuleOptions& rules) {
    const std::scoped_lock lock(m_mutex);
    m_wishes.rules = rules;
}

void Watcher::keepQuiet(const QString& alarm, const QDateTime& until) {
    const std::scoped_lock lock(m_mutex);
    m_wishes.quietUntil[alarm] = until;
}

} // namespace unknot
