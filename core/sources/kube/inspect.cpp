#include "core/sources/kube/inspect.h"

#include "core/model/condition.h"
#include "core/sources/kube/json_to_yaml.h"
#include "core/sources/kube/reads.h"

#include <QJsonArray>

namespace unknot {

namespace {

std::vector<Inspection::Event> eventsOf(Client& client, const ObjectId& id, const QString& uid) {
    const QJsonObject list =
        client.sendForJson({.path = pathOf(resources::events, id.ns.isEmpty() ? "default" : id.ns),
                            .query = {{"fieldSelector", "regarding.uid=" + uid}, {"limit", "200"}}});
    std::vector<Inspection::Event> events;
    for (const QJsonValue event : list["items"].toArray()) {
        QDateTime latest;
        for (const QJsonValue& time :
             {event["series"]["lastObservedTime"], event["deprecatedLastTimestamp"], event["eventTime"]})
            latest = std::max(latest, parseTimestamp(time.toString()));
        events.push_back({event["type"].toString(), event["reason"].toString(), event["note"].toString(), latest});
    }
    std::ranges::stable_sort(events, std::greater{}, &Inspection::Event::time);
    return events;
}

} // namespace

Inspection inspect(Client& client, const Resource& resource, const ObjectId& id) {
    // A custom resource can hold anything, so it stays metadata, like a Secret.
    QJsonObject object =
        client.sendForJson({.path = pathOf(resource, id.ns, id.name), .accept = acceptFor(resource, false)});
    object["apiVersion"] = resource.apiVersion();
    object["kind"] = resource.kind.name;
    Inspection inspection{.yaml = toYaml(withoutSecrets(object))};
    try {
        inspection.events = eventsOf(client, id, object["metadata"].toObject()["uid"].toString());
    } catch (const Error& error) {
        inspection.eventTrouble = error.message();
    }
    return inspection;
}

} // namespace unknot
