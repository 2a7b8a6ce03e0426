#pragma once

#include "core/model/objects.h"

#include <QJsonObject>

namespace unknot {

/// Where a written object lists what it uses, since the containers that said so are not kept.
constexpr const char* storedUsesKey = "unknot/uses";

/// The fields that rules read, and no others, in the API's own shape.
/// The decoder reads it back unchanged, but for what only a run reads: a role's rules, and a DaemonSet's rollout.
QJsonObject writeObject(const Object& object);

QJsonObject writeOwner(const OwnerReference& owner);

} // namespace unknot
