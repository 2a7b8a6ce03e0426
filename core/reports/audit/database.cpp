#include "core/reports/audit/database.h"

#include "core/model/files.h"

#include <QFile>
#include <QSqlError>
#include <QUuid>

#include <mutex>

namespace unknot {

Database::Database(QString path, Text complaint)
    : m_path(std::move(path)), m_complaint(std::move(complaint)), m_name(QUuid::createUuid().toString()),
      m_database(QSqlDatabase::addDatabase("QSQLITE", m_name)) {}

Database::~Database() {
    m_database = {}; // Closing rolls back what was not committed.
    QSqlDatabase::removeDatabase(m_name);
}

int Database::open(Duration patience) {
    makeDataFolder();
    {
        // SQLite gives its journal the rights of the database file. Closing the file would drop the lock of a thread
        // that has opened it meanwhile, so none may.
        static std::mutex creating;
        const std::scoped_lock lock(creating);
        QFile file(m_path);
        if (!file.exists() && !file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
            throw Error(Text(m_complaint).with(m_path, file.errorString()));
    }
    m_database.setDatabaseName(m_path);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(patience.count()));
    if (!m_database.open())
        fail(m_database.lastError());
    return value("PRAGMA user_version").toInt();
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(sql);
    for (const QVariant& each : values)
        query.addBindValue(each);
    if (!prepared || !query.exec())
        fail(query.lastError());
    return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::fail(const QSqlError& error) const {
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    Text message = Text(m_complaint).with(m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
    if (const int code = error.nativeErrorCode().toInt() & 0xff; code == corrupt || code == notADatabase)
        throw DamagedDatabase(std::move(message));
    throw Error(std::move(message));
}

} // namespace unknot
