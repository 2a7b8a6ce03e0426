#pragma once

#include "core/sources/profiles/contexts.h"
#include "ui/session/source_page.h"

namespace unknot {

/// Offers to reconnect once the page's kubeconfig has changed. The connection is never switched behind the user's
/// back: the same name may now mean another cluster.
void watchConfig(SourcePage* page, const ContextEntry& entry, const std::function<void()>& reconnect);

} // namespace unknot
