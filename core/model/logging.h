#pragma once

#include <QLoggingCategory>

namespace unknot {

// Silent unless --verbose or QT_LOGGING_RULES asks. Never log a header, a body or anything from a ContextConfig's user.
Q_DECLARE_LOGGING_CATEGORY(httpLog)
Q_DECLARE_LOGGING_CATEGORY(loginLog)
Q_DECLARE_LOGGING_CATEGORY(watchLog)
Q_DECLARE_LOGGING_CATEGORY(dumpLog)
Q_DECLARE_LOGGING_CATEGORY(runLog)

/// Turns them all on, and sends them to standard error with control characters made visible.
void logVerbosely();

} // namespace unknot
