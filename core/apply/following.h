#pragma once

#include "core/fixes/plans/plan.h"
#include "core/sources/kube/client.h"

#include <QDeadlineTimer>

namespace unknot {

/// Looks until the member has caught up or needs the user, the time is over or the user cancels. It looks at least
/// once, and never throws: the fix is done whatever it sees.
Recovery followRecovery(Client& client, Follower follower, const QDeadlineTimer& deadline,
                        const std::function<void(const Progress&)>& tell);

} // namespace unknot
