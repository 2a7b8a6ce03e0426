#pragma once

#include "core/audit/entry.h"

namespace unknot {

/// Records as they stand in the trail, for a reviewer without the cluster.
struct Report {
    static constexpr int formatVersion = 1;

    std::vector<Record> records;
    std::vector<QJsonObject> summaries; // As a file states them; empty for records fresh from the trail.

    /// The records opened within a period. An invalid end is open. Throws Error.
    static Report ofPeriod(const QDateTime& since, const QDateTime& until);
    /// Throws Error.
    static Report parse(const QByteArray& json, const QString& name);
    [[nodiscard]] QByteArray toJson() const;
};

} // namespace unknot
