#pragma once

#include "core/audit/entry.h"
#include "core/model/text.h"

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

struct Verification {
    struct Problem {
        QString record;
        QString part;
        Text text;
    };
    std::vector<Problem> problems;
    int hashed = 0;
    int replayed = 0;

    [[nodiscard]] Text describe() const;
};

/// Checks the hashes, then runs each proof again on its evidence and compares.
Verification verify(const Report& report);

struct GateCounts {
    QMap<QString, int> deferred; // Every gate has an entry.
    int exempted = 0;

    static GateCounts of(const std::vector<Record>& outlines);
    [[nodiscard]] QString toPrometheusText() const;
};

} // namespace unknot
