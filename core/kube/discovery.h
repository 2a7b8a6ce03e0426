#pragma once

#include "core/kube/client.h"

namespace unknot {

/// The resource with the version that the server prefers for it, or nothing if it does not serve the kind.
///
/// Asking for the objects cannot tell that: RBAC answers 403 for kinds that are not installed, and a wrong guess of
/// the version gets 404 although they are.
std::optional<Resource> resolveVersion(Client& client, const Resource& resource);

} // namespace unknot
