#pragma once

#include "core/apply/run.h"

namespace unknot {

// Each carries out a plan and returns the sentence that reports success. Any other end is thrown.
Text runUnbind(Run& run, const FreshPlan& fresh);
Text runMigration(Run& run, const FreshPlan& fresh);
Text runRetire(Run& run, const FreshPlan& fresh);
Text runRestart(Run& run, const FreshPlan& fresh);
Text runRestore(Run& run, const FreshPlan& fresh);

} // namespace unknot
