#pragma once

#include "core/views/history/downtime.h"

namespace unknot {

/// Since when each topic has been shown, by its key.
using FirstSights = QHash<QString, QDateTime>;

/// One trouble, from its first sign until its last pod is Ready. Its findings can change, and can be absent for a time.
struct Incident {
    static inline const QString idPrefix = "incident-";

    QString id;
    QString ns; // Empty if it is of the cluster, or of several.
    ObjectId root;
    Text title; // As it was at its worst, like the next two.
    Text cause;
    Severity severity = Severity::Hazard;
    QDateTime began;
    QDateTime noticed;
    QDateTime ended; // Invalid while it lasts.
    QDateTime endNoticed;
    Text ending;
    std::vector<Downtime> downtimes;
    std::set<ObjectId> victims;
    std::set<ObjectId> objects;     // All that it is about. A fix or a change of one of these is part of it.
    QStringList records;            // Of its fixes.
    QStringList fixes;              // Their subjects.
    std::map<QString, Text> losses; // By the id of their change.
    QStringList lostClaims;
    std::map<QString, Text> doubts; // Why there may be losses that Unknot could not see, each under a name.
    std::vector<Text> leftToDo;
    QDateTime lastSeen;

    QStringList keys;          // Of all topics that have shown it.
    QStringList presentKeys;   // Of those in the last scan.
    QStringList unreadKinds;   // When a scan last showed it. With more of them, its absence proves nothing.
    bool restsOnUsage = false; // Nor does it while a disk is not measured.

    [[nodiscard]] bool lasts() const { return !ended.isValid(); }
    [[nodiscard]] bool isUrgent() const { return lasts() && severity <= Severity::DataAtRisk; }
    /// Of the topic that shows it now.
    [[nodiscard]] QString topicKey() const { return presentKeys.value(0, keys.value(0)); }
    [[nodiscard]] QStringList podsDown() const;
    /// Empty if no pod is.
    [[nodiscard]] Text whatIsStillDown() const;
    /// An acknowledgement holds only until it gets worse.
    [[nodiscard]] QString alarmId() const { return id + ' ' + nameOf(severity); }
    /// Whether a fix of these names is one of its own. Without names, it is of the whole namespace.
    [[nodiscard]] bool isAbout(const QString& inNamespace, const QStringList& names) const;
    /// Whether it belongs on this incident's timeline.
    [[nodiscard]] bool includes(const ClusterChange& change) const;
};

} // namespace unknot
