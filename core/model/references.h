#pragma once

#include "core/model/object.h"

namespace unknot {

/// The objects that this one names, besides its `uses`.
std::vector<ObjectId> referencesIn(const JsonView& object, const ObjectId& id);

/// The built-in kinds that can use an object of this kind, through `uses` or `references`.
Resources kindsThatCanUse(const Kind& kind);

// For a pod's spec, and for the template of one.

namespace convert {
QString readAccount(const JsonView& podSpec);
QJsonValue writeAccount(const QString& account);
} // namespace convert

Uses usesOfPodSpec(const JsonView& podSpec);

} // namespace unknot
