#pragma once

#include "core/model/json.h"
#include "core/model/resource.h"

namespace unknot {

/// The admission policy that pins Retain, or its binding, as resources/rbac/pin-retain.json has it.
QJsonObject pinManifest(const Kind& kind);

} // namespace unknot
