#pragma once

#include "core/fixes/plans/plan.h"

namespace unknot::restore {

/// Undoes an unbind: gives a pod's claims their retained volumes back, all in one plan.
PlanResult planRestore(const Evidence& evidence, const PlanRequest& request);

/// All hold if the pod may go back to these volumes, by the name of the claim that each is for.
std::vector<Link> proveReturn(const Evidence& evidence, const Pod& pod, const QMap<QString, QString>& volumes,
                              const RuleOptions& options);

} // namespace unknot::restore
