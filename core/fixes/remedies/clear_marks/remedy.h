#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::clearMarks {

/// The namespaces to which any mark on a volume belongs.
QStringList namespacesWithMarks(const Evidence& evidence);

} // namespace unknot::clearMarks
