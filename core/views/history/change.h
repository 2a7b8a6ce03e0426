#pragma once

#include "core/views/findings/topic.h"

namespace unknot {

/// One entry of a cluster's history.
struct ClusterChange {
    enum class Type {
        IncidentOpened,
        IncidentResolved,
        VolumeErased,
        VolumeRemoved, // Its object went, under Retain.
        StartedEmpty,
        NodeDown,
        NodeUp,
        Fix,
        WatchStarted,
        WatchLost
    };
    enum class Urgency {
        None,
        Notify,
        UntilAcknowledged // It also stays red.
    };

    Type type = Type::WatchStarted;
    QDateTime time;
    ObjectId object; // Empty if it is about the watch itself.
    Text title;
    Text text;
    Urgency urgency = Urgency::None;
    QString id;       // The same for each Unknot that sees it.
    ObjectId claim;   // Whose data it is about, if any.
    QString incident; // That it opens or resolves.
    std::optional<Severity> severity;
    QString record; // Of a fix.

    [[nodiscard]] bool isALoss() const { return type == Type::VolumeErased || type == Type::StartedEmpty; }
};

QString nameOf(ClusterChange::Type type);
QString nameOf(ClusterChange::Urgency urgency);

/// To the nearest second: "2027-01-04 03:12:45 UTC".
QString timeInWords(const QDateTime& time);

} // namespace unknot
