#pragma once

#include "core/fixes/plans/plan.h"
#include "core/model/shell.h"

namespace unknot {

/// Does what the step does, though without its preconditions.
QString kubectlEquivalent(const Step& step, const QString& context);
/// The whole plan for a POSIX shell, with its waits and its clean-up. It stops at the first command that fails.
QString kubectlScript(const Plan& plan, const QString& context);
Text whatKubectlLeavesOut();

} // namespace unknot
