#pragma once

#include "core/model/objects.h"

namespace unknot {

/// The objects that this one names, besides its `uses`.
std::vector<ObjectId> referencesIn(const JsonView& object, const ObjectId& id);

/// The built-in kinds that can use an object of this kind, through `uses` or `references`.
Resources kindsThatCanUse(const Kind& kind);

} // namespace unknot
