#include "core/views/history/change.h"

namespace unknot {

QString nameOf(ClusterChange::Type type) {
    switch (type) {
    case ClusterChange::Type::IncidentOpened:
        return "incident-opened";
    case ClusterChange::Type::IncidentResolved:
        return "incident-resolved";
    case ClusterChange::Type::VolumeErased:
        return "volume-erased";
    case ClusterChange::Type::VolumeRemoved:
        return "volume-removed";
    case ClusterChange::Type::StartedEmpty:
        return "started-empty";
    case ClusterChange::Type::NodeDown:
        return "node-down";
    case ClusterChange::Type::NodeUp:
        return "node-up";
    case ClusterChange::Type::Fix:
        return "fix";
    case ClusterChange::Type::WatchStarted:
        return "watch-started";
    case ClusterChange::Type::WatchLost:
        return "watch-lost";
    }
    return {};
}

QString nameOf(ClusterChange::Urgency urgency) {
    switch (urgency) {
    case ClusterChange::Urgency::None:
        return "none";
    case ClusterChange::Urgency::Notify:
        return "notify";
    case ClusterChange::Urgency::UntilAcknowledged:
        return "until-acknowledged";
    }
    return {};
}

QString timeInWords(const QDateTime& time) {
    return time.addMSecs(500).toUTC().toString("yyyy-MM-dd HH:mm:ss 'UTC'");
}

} // namespace unknot
