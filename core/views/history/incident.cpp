#include "core/views/history/incident.h"

namespace unknot {

QStringList Incident::podsDown() const {
    QStringList names;
    for (const Downtime& each : downtimes)
        if (each.lasts())
            names << each.pod.name;
    return names;
}

Text Incident::whatIsStillDown() const {
    const QStringList names = podsDown();
    if (names.isEmpty())
        return {};
    return Text::tr("%n pod(s) {is|are} still down: %1.", nullptr, countOf(names)).with(someOf(names));
}

bool Incident::isAbout(const QString& inNamespace, const QStringList& names) const {
    if (names.isEmpty())
        return inNamespace == ns;
    return std::ranges::any_of(objects, [&](const ObjectId& each) {
        return (each.ns.isEmpty() || each.ns == inNamespace) && names.contains(each.name);
    });
}

bool Incident::includes(const ClusterChange& change) const {
    if (!change.incident.isEmpty())
        return change.incident == id;
    if (change.type == ClusterChange::Type::Fix)
        return records.contains(change.record);
    if (change.type == ClusterChange::Type::WatchStarted || change.type == ClusterChange::Type::WatchLost)
        return change.time > began && (lasts() || change.time <= endNoticed);
    // A loss can be the cause of what shows only later.
    const int secondsBefore = change.isALoss() ? 600 : 1;
    return change.time >= began.addSecs(-secondsBefore) && change.time <= lastSeen &&
           (objects.contains(change.object) || objects.contains(change.claim));
}

} // namespace unknot
