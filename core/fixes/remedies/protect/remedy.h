#pragma once

#include "core/fixes/plans/remedy.h"
#include "core/model/snapshot.h"

namespace unknot::protect {

/// Says that the user wants the manifests, and will not apply the plan.
inline const QString yamlKey = "yaml";

/// None where the server or the object rules it out.
std::vector<Offer> offersFor(const Snapshot& snapshot, const Object& object);

} // namespace unknot::protect
