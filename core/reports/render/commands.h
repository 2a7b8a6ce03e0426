#pragma once

#include "core/fixes/plans/plan.h"
#include "core/model/shell.h"

namespace unknot {

/// The unknotctl arguments that ask for this plan, without those of the source.
QStringList planArguments(const PlanRequest& request);
QString planCommandLine(const PlanRequest& request);

/// True if kubectl cannot collect the kind without its contents, or cannot name it.
bool needsSnapshot(const Kind& kind);

/// The kubectl command that collects these kinds for a dump. It never asks for the contents of Secrets or ConfigMaps.
QString collectCommand(const std::vector<Kind>& kinds);

} // namespace unknot
