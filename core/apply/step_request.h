#pragma once

#include "core/fixes/plans/run.h"
#include "core/fixes/plans/step.h"
#include "core/sources/kube/request.h"

namespace unknot {

enum class Effect { Real, DryRun };

/// The request that carries out a step, locked on the UID and version that the step was made from.
Request requestFor(const Step& step, Effect effect);

Request requestFor(const EventToPost& event, const QDateTime& now);

} // namespace unknot
