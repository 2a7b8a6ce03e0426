#pragma once

#include "core/sources/dumps/dump.h"
#include "core/sources/profiles/settings.h"
#include "core/views/history/history_topics.h"
#include "core/watch/watcher.h"
#include "ui/common/job.h"
#include "ui/session/launch.h"

#include <QTimer>

namespace unknot {

/// Below this, a kind counts as just as live as the rest.
constexpr Duration noticeableAge = std::chrono::seconds(3);

/// One open cluster or file, and what the rules currently make of it.
class Source : public QObject {
    Q_OBJECT
public:
    using Loader = std::function<Dump(const std::stop_token&)>;

    Source(std::shared_ptr<Cluster> cluster, const Launch& launch);
    Source(QString name, const Loader& load, const Launch& launch);
    ~Source() override;

    [[nodiscard]] const QString& name() const { return m_name; }
    /// Null for a file.
    [[nodiscard]] const std::shared_ptr<Cluster>& cluster() const { return m_cluster; }
    /// Null until the first scan.
    [[nodiscard]] const std::shared_ptr<const ScannedSnapshot>& scanned() const { return m_scanned; }
    [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const { return m_scanned ? m_scanned->snapshot : nullptr; }
    [[nodiscard]] const Launch& launch() const { return m_launch; }
    [[nodiscard]] const Health& health() const { return m_health; }
    /// How much older than `health` says the last scan can be.
    [[nodiscard]] Duration lag() const { return m_lag; }
    /// The latest scan saw every kind, and the connection holds.
    [[nodiscard]] bool isComplete() const { return m_scanned && m_scanned->isComplete && hasLoaded(); }
    [[nodiscard]] NamespaceScope scope() const {
        return m_watcher ? m_watcher->view().scope() : NamespaceScope{m_launch.namespaces};
    }
    [[nodiscard]] const ContextSettings& settings() const { return m_settings; }
    [[nodiscard]] bool isProduction() const { return m_settings.production; }
    /// Why a file, or parts of it, could not be read.
    [[nodiscard]] const std::vector<Text>& problems() const { return m_problems; }
    /// From now on, the kinds in it are as live as the rest.
    void keepLive(const Diagram& diagram);
    /// Empty unless it shows a kind that is older than the rest of the picture.
    [[nodiscard]] Text remarkOnAgeOf(const Diagram& diagram) const;
    /// Why no plan can be confirmed just now.
    [[nodiscard]] std::optional<Text> obstacleToConfirming() const;

    /// Empty for a file.
    [[nodiscard]] const std::shared_ptr<const History>& history() const { return m_history; }
    [[nodiscard]] const HistoryTopics& historyTopics() const { return m_historyTopics; }
    [[nodiscard]] const Text& historyTrouble() const { return m_historyTrouble; }
    [[nodiscard]] ScanRequest request() const { return {scope().namespaces, m_rules}; }
    /// When its incident began, which can be long before its present finding did.
    [[nodiscard]] QDateTime sinceOf(const Topic& topic) const;
    /// Acknowledges an alarm or, with a duration, snoozes it.
    void keepQuiet(const QString& alarm, std::optional<Duration> snooze = std::nullopt);

    [[nodiscard]] const RuleOptions& rules() const { return m_rules; }
    /// Both remember it for this source, and throw Error if they cannot.
    void setRules(const RuleOptions& rules);
    void changeSettings(const std::function<void(ContextSettings&)>& change);
    /// Once the fix that they were made for is done.
    void dropChoices();

Q_SIGNALS:
    void scanChanged();
    void statusChanged();
    void rulesChanged();
    /// `scanChanged` follows it, if there is a scan.
    void historyChanged();
    void alarmed(const std::vector<unknot::Alarm>& alarms);

private:
    [[nodiscard]] bool hasLoaded() const { return m_health.state == Health::State::Live && m_health.kindsLoading == 0; }
    void follow(const ContextSettings& chosen);
    void poll();
    void rescan();
    void take(Watcher::Update update);
    void rememberFindings();

    QString m_name;
    Launch m_launch;
    RuleOptions m_rules;
    std::shared_ptr<Cluster> m_cluster;
    std::shared_ptr<Watcher> m_watcher;
    int m_watchersMade = 0; // Tells the present one's updates from those of the last.
    QStringList m_followed;
    std::shared_ptr<const Snapshot> m_file;
    std::shared_ptr<const ScannedSnapshot> m_scanned;
    std::shared_ptr<const History> m_history = std::make_shared<const History>();
    HistoryTopics m_historyTopics;
    Text m_historyTrouble;
    std::vector<Text> m_problems;
    Health m_health;
    Duration m_lag{};
    std::optional<Text> m_settingsTrouble;
    ContextSettings m_settings;
    QTimer m_pulse;
    Job m_loading;
    Job m_scanning;
    QString m_remembered; // The last findings, and the minute of that.
    Job m_remembering;
};

} // namespace unknot
