#pragma once

#include "core/reports/records/record.h"

namespace unknot {

/// The audit trail that both programs share: append-only and hash-chained, in SQLite.
///
/// Each call opens the database anew, so any thread may make it. All throw Error.
namespace trail {

constexpr int schemaVersion = 1;

QString path();

/// On disk when it returns. Returns the entry's number.
qint64 append(const QString& record, Part part, const QJsonObject& data);

/// The record with this id, or the one whose id starts so.
Record read(const QString& id);

/// Of the records opened within a period. An invalid end is open.
std::vector<Record> outlinesOfPeriod(const QDateTime& since, const QDateTime& until);

/// Only how each record since then opened and closed.
std::vector<Record> outlinesSince(const QDateTime& time);

/// Every record, the oldest first, with only the parts that a summary needs.
std::vector<Record> outlines();

} // namespace trail

} // namespace unknot
