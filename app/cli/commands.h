#pragma once

#include "app/cli/invocation.h"

namespace unknot {

// diagnose_commands.cpp
ExitStatus scanCommand(Invocation& call);
ExitStatus explainCommand(Invocation& call);

// fix_commands.cpp
ExitStatus planUnbindCommand(Invocation& call);
ExitStatus planMigrateCommand(Invocation& call);
ExitStatus planClearMarksCommand(Invocation& call);
ExitStatus applyCommand(Invocation& call);

// context_commands.cpp
ExitStatus listContextsCommand(Invocation& call);
ExitStatus addContextCommand(Invocation& call);
ExitStatus forgetContextCommand(Invocation& call);
ExitStatus markContextCommand(Invocation& call);

} // namespace unknot
