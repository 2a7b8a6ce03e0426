#include "core/reports/audit/trail.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/json.h"
#include "core/reports/audit/database.h"

#include <QFile>
#include <QJsonDocument>

namespace unknot {

namespace {

class Connection : public Database {
public:
    Connection() : Database(trail::path(), Text::tr("The audit trail in %1 cannot be used: %2")) {
        const int version = open(std::chrono::seconds(30));
        if (version > trail::schemaVersion)
            throw Error(Text::tr("The audit trail in %1 is from a newer Unknot.").with(trail::path()));
        if (version == 0)
            createSchema();
    }

private:
    void createSchema() {
        run("BEGIN IMMEDIATE");
        run("CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, record TEXT NOT NULL, part TEXT NOT NULL, "
            "hash TEXT NOT NULL, json TEXT NOT NULL)");
        run("CREATE INDEX IF NOT EXISTS by_record ON entries (record, number)");
        run("CREATE INDEX IF NOT EXISTS by_part ON entries (part)");
        run("PRAGMA user_version = " + QString::number(trail::schemaVersion));
        run("COMMIT");
    }
};

std::vector<Record> selectRecords(const QString& condition, const QVariantList& values) {
    std::vector<Record> records;
    if (const auto trouble = troubleReading(trail::path()))
        throw Error(*trouble);
    if (!QFile::exists(trail::path()))
        return records;
    Connection connection;
    QHash<QString, size_t> places;
    for (QSqlQuery rows =
             connection.run("SELECT record, json FROM entries WHERE " + condition + " ORDER BY number", values);
         rows.next();) {
        const QString id = rows.value(0).toString();
        if (!places.contains(id)) {
            places.insert(id, records.size());
            records.push_back({id, {}});
        }
        records[places[id]].entries.push_back(
            Entry::fromJson(QJsonDocument::fromJson(rows.value(1).toByteArray()).object()));
    }
    for (Record& record : records)
        record = Record::parse(record.id, std::move(record.entries));
    return records;
}

} // namespace

QString trail::path() {
    return dataFolder() + "/audit.sqlite";
}

qint64 trail::append(const QString& record, Part part, const QJsonObject& data) {
    Connection connection;
    connection.run("BEGIN IMMEDIATE"); // From here no other process can extend the chain.
    Entry entry{connection.value("SELECT max(number) FROM entries").toLongLong() + 1,
                record,
                nameOf(part),
                QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs),
                data,
                connection.value("SELECT hash FROM entries ORDER BY number DESC LIMIT 1").toString(),
                connection.value("SELECT hash FROM entries WHERE record = ? ORDER BY number DESC LIMIT 1", {record})
                    .toString()};
    entry.hash = entry.computedHash();
    connection.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?)",
                   {entry.number, record, nameOf(part), entry.hash, compactJson(entry.toJson())});
    connection.run("COMMIT");
    return entry.number;
}

Record trail::read(const QString& id) {
    const std::vector<Record> found = selectRecords("record >= ? AND record < ?", {id, id + '~'});
    if (found.size() != 1)
        throw Error(
            (found.empty() ? Text::tr("The audit trail has no record %1.") : Text::tr("Several records start with %1."))
                .with(id));
    return found.front();
}

std::vector<Record> trail::outlinesOfPeriod(const QDateTime& since, const QDateTime& until) {
    std::vector<Record> records = outlines();
    std::erase_if(records, [&](const Record& outline) {
        return (since.isValid() && outline.opened < since) || (until.isValid() && outline.opened >= until);
    });
    return records;
}

std::vector<Record> trail::outlinesSince(const QDateTime& time) {
    // An id starts with the time of its opening.
    return selectRecords("record >= ? AND part IN (?, ?)",
                         {time.toUTC().toString("yyyyMMdd-HHmmss"), nameOf(Part::Opened), nameOf(Part::Closed)});
}

std::vector<Record> trail::outlines() {
    return selectRecords("part IN (?, ?, ?, ?)",
                         {nameOf(Part::Opened), nameOf(Part::Verdict), nameOf(Part::Exempted), nameOf(Part::Closed)});
}

} // namespace unknot
