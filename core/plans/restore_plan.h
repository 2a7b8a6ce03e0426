#pragma once

#include "core/plans/plan.h"

namespace unknot {

/// Undoes an unbind: gives a pod's claims their retained volumes back, all in one plan.
PlanResult planRestore(const Evidence& evidence, const PlanRequest& request);

/// Holds if some node could run the pod on these volumes, by the name of the claim that each is for.
Link judgeCanReturn(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes);

} // namespace unknot
