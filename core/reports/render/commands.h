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

/// Does what the step does, though without its preconditions.
QString kubectlEquivalent(const Step& step, const QString& context);
/// The whole plan for a POSIX shell, with its waits and its clean-up. It stops at the first command that fails.
QString kubectlScript(const Plan& plan, const QString& context);
Text whatKubectlLeavesOut();

} // namespace unknot
