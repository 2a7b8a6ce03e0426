#pragma once

#include "core/fixes/plans/remedy.h"
#include "core/fixes/remedies/common/retained_volumes.h"

namespace unknot::restore {

inline const QString volumesKey = "volumes"; // The user's choice among retained volumes.

/// For the retained volumes of one pod. The first takes each claim's newest volume. Each further one takes an older
/// volume in its place.
std::vector<Offer> offersFor(std::vector<RetainedVolume> retained);

/// For any remedy whose target is a pod.
std::optional<PlanRequest> undo(const PlanRequest& done, const QStringList& retainedVolumes);

} // namespace unknot::restore
