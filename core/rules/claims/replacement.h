#pragma once

#include "core/model/link.h"

namespace unknot {

/// All hold if these claims of the pod can be deleted: they would go, their volumes would stay, and its maker
/// would make the pod and the claims again.
std::vector<Link> proveReplaceable(const Evidence& evidence, const Pod& pod, const QStringList& claims);

} // namespace unknot
