#pragma once

#include "core/sources/kube/client.h"

#include <QDateTime>
#include <QJsonObject>

namespace unknot {

/// What the server says about one object, for people to read.
struct Inspection {
    struct Event {
        QString type;
        QString reason;
        QString message;
        QDateTime time;
    };
    QString yaml;
    std::vector<Event> events; // The newest first.
    std::optional<Text> eventTrouble;
};

/// Fetches the object and its Events, with secrets withheld. Throws Error or Cancelled.
Inspection inspect(Client& client, const Resource& resource, const ObjectId& id);

/// Withholds env values, command lines, CSI attributes, mount options, annotations and any field named like a
/// credential.
QJsonObject withoutSecrets(const QJsonObject& object);

} // namespace unknot
