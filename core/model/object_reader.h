#pragma once

#include "core/model/json_view.h"
#include "core/model/objects.h"

namespace unknot {

/// Makes the struct that objects.h has for this kind, or a plain Object. Throws Error.
ObjectPtr readObject(const JsonView& json, const QString& apiVersion, const Kind& kind);

} // namespace unknot
