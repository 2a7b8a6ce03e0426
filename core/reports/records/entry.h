#pragma once

#include <QJsonObject>

namespace unknot {

/// The parts of a record, in the order in which they are written.
enum class Part { Opened, Evidence, Verdict, Proof, Plan, Intent, Result, Progress, Exempted, Closed };
QString nameOf(Part part);

/// One line of the trail. Its hash covers all its other fields.
struct Entry {
    qint64 number = 0;
    QString record;
    QString part; // A newer release may know more of them.
    QString time;
    QJsonObject data;
    QString previous; // The hash of the entry before it in the trail.
    QString follows;  // The hash of the entry before it in its record.
    QString hash;

    [[nodiscard]] QString computedHash() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Entry fromJson(const QJsonValue& json);
};

} // namespace unknot
