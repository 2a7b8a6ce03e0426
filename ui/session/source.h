#pragma once

#include "core/sources/dumps/dump.h"
#include "core/sources/kube/live_view.h"
#include "core/sources/profiles/settings.h"
#include "core/views/findings/tally.h"
#include "ui/common/job.h"
#include "ui/session/launch.h"

#include <QElapsedTimer>
#include <QTimer>

namespace unknot {

struct ScannedSnapshot {
    std::shared_ptr<const Snapshot> snapshot;
    Scan scan;
    std::vector<TopicPtr> causes;
    Tally tally;
    /// Every kind had been read when the snapshot was taken.
    bool isComplete = false;
};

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
    /// The latest scan saw every kind, and the connection holds.
    [[nodiscard]] bool isComplete() const { return m_scanned && m_scanned->isComplete && hasLoaded(); }
    [[nodiscard]] NamespaceScope scope() const {
        return m_view ? m_view->scope() : NamespaceScope{m_launch.namespaces};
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

private:
    [[nodiscard]] bool hasLoaded() const { return m_health.state == Health::State::Live && m_health.kindsLoading == 0; }
    void follow(const ContextSettings& chosen);
    void poll();
    void rescan();
    void followUpScan();

    QString m_name;
    Launch m_launch;
    RuleOptions m_rules;
    std::shared_ptr<Cluster> m_cluster;
    std::shared_ptr<LiveView> m_view;
    QStringList m_followed;
    std::shared_ptr<const Snapshot> m_file;
    std::shared_ptr<const ScannedSnapshot> m_scanned;
    std::vector<Text> m_problems;
    Health m_health;
    std::optional<Text> m_settingsTrouble;
    ContextSettings m_settings;
    quint64 m_scannedRevision = 0;
    QElapsedTimer m_sinceScanBegan;
    qint64 m_restMs = 0;
    QTimer m_pulse;
    Job m_loading;
    Job m_scanning;
    QString m_remembered; // The last findings, and the minute of that.
    Job m_remembering;
};

} // namespace unknot
