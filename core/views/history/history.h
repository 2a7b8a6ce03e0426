#pragma once

#include "core/views/history/incident.h"
#include "core/views/history/known_disks.h"

namespace unknot {

/// Something that the user should be told of.
struct Alarm {
    QString id;      // To acknowledge it by.
    QString subject; // The id of its incident, or of its change.
    Text title;
    Text text;
};

/// How many findings a scan had, for `metrics`.
struct FindingCounts {
    std::map<std::pair<QString, QString>, int> bySeverityAndCause;
    int unreadKinds = 0;
    QStringList namespaces; // That it covered. Empty for all.

    static FindingCounts of(const Scan& scan, const ScanRequest& request);
};

/// What has changed in one cluster, and what is remembered to notice the next change.
struct History {
    static constexpr int mostDays = 30;
    static constexpr int mostChanges = 10'000;
    static constexpr int mostIncidents = 1000;

    QString context;
    QString server;
    QString systemNamespaceUid; // Tells a new cluster at the same address.
    QDateTime lastSeen;         // Invalid before the first look.
    QDateTime lastFix;          // When the newest fix that it has told of was closed.
    FindingCounts counts;
    QList<ClusterChange> changes;   // In the order in which they were noticed.
    std::vector<Incident> followed; // Those that last, have just ended, or have left a finding.
    QList<Incident> past;
    FirstSights unfinishedFixes; // Not stored.
    KnownDisks disks;
    DownNodes downNodes;
    QHash<QString, QDateTime> quietUntil; // By the id of an alarm. An acknowledgement has no end, so it is invalid.

    /// Says that looking begins, and since when nobody had.
    ClusterChange beginWatch(const QDateTime& now, const QStringList& namespaces);
    ClusterChange loseWatch();
    /// Returns the new changes.
    std::vector<ClusterChange> observe(const Observation& seen);
    /// Returns the alarms whose snooze has run out.
    std::vector<Alarm> wake(const QDateTime& now);

    /// The outages, the data at risk and the losses that are neither acknowledged nor snoozed.
    [[nodiscard]] std::vector<Alarm> alarms(const ScanRequest& request) const;
    [[nodiscard]] bool isRed(const ClusterChange& change) const {
        return change.urgency == ClusterChange::Urgency::UntilAcknowledged && !quietUntil.contains(change.id);
    }
    /// Null if there is none.
    [[nodiscard]] const Incident* incident(const QString& id) const;
    [[nodiscard]] const Incident* incidentOfTopic(const QString& key) const;
    [[nodiscard]] const Incident* incidentOfFix(const PlanRequest& request) const;
    [[nodiscard]] const Incident* incidentWith(const ClusterChange& change) const;
    [[nodiscard]] const ClusterChange* change(const QString& id) const;
    /// Both have the newest first.
    [[nodiscard]] std::vector<const Incident*> incidents(const ScanRequest& request) const;
    [[nodiscard]] std::vector<const ClusterChange*> latest(const ScanRequest& request, size_t most) const;

private:
    std::vector<ClusterChange> newFixes(const Observation& seen);
    void forgetTheOld(const QDateTime& now);
};

Alarm alarmOf(const ClusterChange& change, const History& history);

} // namespace unknot
