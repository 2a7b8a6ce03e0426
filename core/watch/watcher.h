#pragma once

#include "core/sources/kube/live_view.h"
#include "core/views/history/history.h"
#include "core/watch/scanned_snapshot.h"

namespace unknot {

/// Stays on watch over one cluster: scans it whenever that is worth it, and keeps its history. The window and
/// `scan --watch` both use it. No method waits for the network or a disk.
class Watcher {
public:
    struct Update {
        std::unique_ptr<ScannedSnapshot> scanned; // Null if only the history has changed.
        std::optional<Text> failure;              // Of the scan.
        std::shared_ptr<const History> history;
        std::vector<ClusterChange> news;
        std::vector<Alarm> alarms; // To tell the user of now.
        Text causeOfLoss;          // Of the connection. It can quote a login's output, so the history does not get it.
        Text historyTrouble;
        Duration lag{}; // The longest that a change waits for its scan.
    };
    /// It is called on the watcher's thread.
    using Listener = std::function<void(Update)>;

    Watcher(std::shared_ptr<Cluster> cluster, const QStringList& namespaces, RuleOptions rules, Listener listener);

    [[nodiscard]] LiveView& view() { return m_view; }
    void setRules(const RuleOptions& rules);
    /// Acknowledges an alarm or, with a time, snoozes it.
    void keepQuiet(const QString& alarm, const QDateTime& until = {});

private:
    /// What other threads have asked for.
    struct Wishes {
        std::optional<RuleOptions> rules;
        QHash<QString, QDateTime> quietUntil;
    };
    class Loop;

    const std::shared_ptr<Cluster> m_cluster;
    const Listener m_listener;
    LiveView m_view;
    std::mutex m_mutex; // Guards the wishes.
    Wishes m_wishes;
    std::jthread m_thread; // Last, so that it ends before the rest is destroyed.
};

} // namespace unknot
