#pragma once

#include "core/views/history/history.h"

#include <QJsonObject>

namespace unknot {

// The stored format of a history. Each sentence is kept in English, and in the language that was in use.

QJsonObject toStored(const ClusterChange& change);
QJsonObject toStored(const Incident& incident);
QJsonObject toStored(const KnownDisk& disk);
/// All that is not a change, an incident, a disk or an acknowledgement.
QJsonObject toStored(const History& history);

/// Nothing if its type is unknown.
std::optional<ClusterChange> storedChange(const QJsonObject& json);
Incident storedIncident(const QJsonObject& json);
KnownDisk storedDisk(const QJsonObject& json);
History storedHistory(const QJsonObject& json);

} // namespace unknot
