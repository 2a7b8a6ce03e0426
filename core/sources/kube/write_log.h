#pragma once

#include "core/sources/kube/request.h"

namespace unknot {

/// Hears of every request that can change a cluster. Any thread may call it.
class WriteLog {
public:
    virtual ~WriteLog() = default;

    /// Throws Error if the intent cannot be recorded, and the request is then not sent. Returns a number for it.
    virtual qint64 intend(const Request& request) = 0;
    /// It was called off, and never sent.
    virtual void withdraw(qint64 intent) noexcept = 0;
    /// The status is 0 if no answer came.
    virtual void settle(qint64 intent, int status, const Text& message) noexcept = 0;
};

} // namespace unknot
