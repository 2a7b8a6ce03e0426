#pragma once

#include "app/cli/invocation.h"
#include "core/fixes/plans/remedy.h"

namespace unknot {

// scan_command.cpp
ExitStatus scanCommand(Invocation& call);

// watch_commands.cpp
ExitStatus watchCommand(const Invocation& call, const QStringList& contexts);
ExitStatus historyCommand(Invocation& call);
ExitStatus metricsCommand(Invocation& call);

// bare_name.cpp
/// The one object with this name, of the first kind that has any. Throws UsageError or Error.
ObjectId findByName(Invocation& call, const QString& name);

// diagnose_commands.cpp
ExitStatus whyIsItStuckCommand(Invocation& call);
ExitStatus explainCommand(Invocation& call);
ExitStatus storageCommand(Invocation& call);
ExitStatus snapshotCommand(Invocation& call);
ExitStatus retainedCommand(Invocation& call);

// impact_command.cpp
ExitStatus impactCommand(Invocation& call);
/// Of what the operands and the options name. Throws UsageError or Error.
Impact impactAskedIn(Invocation& call);

// audit_commands.cpp
ExitStatus listRecordsCommand(Invocation& call);
ExitStatus reportCommand(Invocation& call);

// signing_commands.cpp
ExitStatus signCommand(Invocation& call);
ExitStatus verifyCommand(Invocation& call);
ExitStatus signingCommand(Invocation& call);
/// From --key, else from the settings. Throws UsageError.
QString signingKeyOf(const Invocation& call);

// fix_commands.cpp
ExitStatus planCommand(Invocation& call, const Remedy& remedy);
ExitStatus finishCommand(Invocation& call);
ExitStatus applyCommand(Invocation& call);

// context_commands.cpp
ExitStatus listContextsCommand(Invocation& call);
ExitStatus addContextCommand(Invocation& call);
ExitStatus forgetContextCommand(Invocation& call);
ExitStatus setContextCommand(Invocation& call);

} // namespace unknot
