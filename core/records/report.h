#pragma once

#include "core/records/record.h"

namespace unknot {

/// Records as they stand in the trail, for a reviewer without the cluster.
struct Report {
    static constexpr int formatVersion = 1;

    std::vector<Record> records;
    std::vector<QJsonObject> summaries; // As a file states them; empty for records fresh from the trail.

    /// Throws Error.
    static Report parse(const QByteArray& json, const QString& name);
    [[nodiscard]] QByteArray toJson() const;
};

} // namespace unknot
