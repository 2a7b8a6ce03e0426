#pragma once

#include <QDateTime>
#include <QJsonObject>

namespace unknot {

/// The parts of a record, in the order in which they are written.
namespace part {
inline const QString opened = "opened";
inline const QString evidence = "evidence";
inline const QString verdict = "verdict";
inline const QString proof = "proof";
inline const QString plan = "plan";
inline const QString intent = "intent";
inline const QString result = "result";
inline const QString progress = "progress";
inline const QString exempted = "exempted";
inline const QString closed = "closed";
} // namespace part

/// How a record ends. A run ends in one of the first five.
namespace ending {
inline const QString done = "done";
inline const QString refused = "refused";
inline const QString reverted = "reverted";
inline const QString timedOut = "timed-out";
inline const QString failed = "failed";
inline const QString saved = "saved";
inline const QString interrupted = "interrupted";
} // namespace ending

/// One line of the trail. Its hash covers all its other fields.
struct Entry {
    qint64 number = 0;
    QString record;
    QString part;
    QString time;
    QJsonObject data;
    QString previous; // The hash of the entry before it in the trail.
    QString follows;  // The hash of the entry before it in its record.
    QString hash;

    [[nodiscard]] QString computedHash() const;
    [[nodiscard]] QJsonObject toJson() const;
    static Entry fromJson(const QJsonValue& json);
};

/// One diagnosis, refusal or apply.
struct Record {
    QString id;
    std::vector<Entry> entries;

    /// Of the first entry of that part, or empty.
    [[nodiscard]] QJsonObject data(const QString& part) const;
    [[nodiscard]] QDateTime opened() const;
    /// The address of its cluster. Empty for a file.
    [[nodiscard]] QString server() const;
    /// One of the endings. A record that was never closed counts as interrupted.
    [[nodiscard]] QString outcome() const;
    /// What lists show and filter by.
    [[nodiscard]] QJsonObject summary() const;
};

} // namespace unknot
