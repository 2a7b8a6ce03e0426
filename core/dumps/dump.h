#pragma once

#include "core/model/snapshot.h"

namespace unknot {

/// Reads the output of `kubectl get -o json`. Without `now`, ages count from this machine's clock. Throws Error.
Snapshot readDump(const QString& path, const std::optional<QDateTime>& now);

/// An incident that ships inside the program.
struct Example {
    QString name;
    Text title;

    /// As it looked some minutes after it began.
    [[nodiscard]] Snapshot read(const std::optional<QDateTime>& now = std::nullopt) const;
};

const std::vector<Example>& examples();

} // namespace unknot
