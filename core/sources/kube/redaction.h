#pragma once

#include <QJsonObject>

namespace unknot {

/// Withholds env values, command lines, CSI attributes, mount options, annotations and any field named like a
/// credential.
QJsonObject withoutSecrets(const QJsonObject& object);

} // namespace unknot
