#pragma once

#include "core/model/duration.h"
#include "core/model/error.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace unknot {

/// SQLite finds that the file is no database, or a broken one.
class DamagedDatabase : public Error {
public:
    using Error::Error;
};

/// One connection to an SQLite file that only the user can read, for one thread. Methods throw Error.
class Database {
public:
    /// `complaint` words each failure, with the path as %1 and the cause as %2.
    Database(QString path, Text complaint);
    ~Database();

    /// Makes the file if need be. Returns the version of its schema, which is 0 for a new one.
    int open(Duration patience);
    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    QVariant value(const QString& sql, const QVariantList& values = {});

private:
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    Text m_complaint;
    QString m_name;
    QSqlDatabase m_database;
};

} // namespace unknot
