#include "core/reports/history/history_file.h"

#include "core/model/files.h"
#include "core/model/json.h"
#include "core/reports/audit/database.h"
#include "core/reports/history/history_json.h"

#include <QCryptographicHash>
#include <QDir>

namespace unknot {

namespace {

const QStringList tables{"cluster", "changes", "incidents", "disks", "quiet"};

Text complaint() {
    return Text::tr("The history in %1 cannot be used: %2");
}

void put(Database& database, const QString& table, const QString& key, const QJsonObject& json) {
    database.run("INSERT OR REPLACE INTO " + table + " (key, json) VALUES (?, ?)", {key, compactJson(json)});
}

void removeAll(Database& database, const QString& table, const QSet<QString>& keys) {
    for (const QString& key : keys)
        database.run("DELETE FROM " + table + " WHERE key = ?", {key});
}

QJsonObject quietJson(const QDateTime& until) {
    return {{"until", until.toUTC().toString(Qt::ISODate)}};
}

} // namespace

HistoryFile HistoryFile::of(const QString& context, const QString& server) {
    const QByteArray hash = QCryptographicHash::hash((context + '\n' + server).toUtf8(), QCryptographicHash::Sha256);
    return HistoryFile(dataFolder() + "/history-" + QString::fromLatin1(hash.toHex().left(16)) + ".sqlite");
}

std::vector<HistoryFile> HistoryFile::all() {
    std::vector<HistoryFile> files;
    for (const QFileInfo& file : QDir(dataFolder()).entryInfoList({"history-*.sqlite"}, QDir::Files, QDir::Name))
        files.emplace_back(file.filePath());
    return files;
}

void HistoryFile::open(Database& database) const {
    const int version = database.open(std::chrono::seconds(1)); // A watch must not wait for it.
    if (version > schemaVersion)
        throw Error(Text::tr("The history in %1 is from a newer Unknot.").with(m_path));
    const qint64 pages = qint64(mostMebibytes) * 1024 * 1024 / database.value("PRAGMA page_size").toLongLong();
    database.run("PRAGMA max_page_count = " + QString::number(pages));
    if (version == schemaVersion)
        return;
    database.run("BEGIN IMMEDIATE");
    for (const QString& table : tables)
        database.run("CREATE TABLE IF NOT EXISTS " + table +
                     " (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, json TEXT NOT NULL)");
    database.run("PRAGMA user_version = " + QString::number(schemaVersion));
    database.run("COMMIT");
}

History HistoryFile::load() {
    if (const auto trouble = troubleReading(m_path))
        throw Error(*trouble);
    m_saved = {};
    History history;
    if (!QFile::exists(m_path))
        return history;
    Database database(m_path, complaint());
    open(database);
    database.run("BEGIN");
    if (const QString verdict = database.value("PRAGMA quick_check(1)").toString(); verdict != u"ok")
        throw DamagedDatabase(complaint().with(m_path, verdict));
    const auto forEachIn = [&](const QString& table, const auto& take) {
        for (QSqlQuery rows = database.run("SELECT key, json FROM " + table + " ORDER BY number"); rows.next();) {
            const QJsonDocument json = QJsonDocument::fromJson(rows.value(1).toByteArray());
            if (!json.isObject())
                throw DamagedDatabase(complaint().with(m_path, Text::tr("an entry is not JSON")));
            take(rows.value(0).toString(), json.object());
        }
    };
    forEachIn("cluster", [&](const QString&, const QJsonObject& json) { history = storedHistory(json); });
    forEachIn("changes", [&](const QString&, const QJsonObject& json) {
        if (auto change = storedChange(json))
            history.changes << *change;
    });
    forEachIn("incidents", [&](const QString&, const QJsonObject& json) {
        if (json["isPast"].toBool())
            history.past << storedIncident(json);
        else
            history.followed.push_back(storedIncident(json));
    });
    forEachIn("disks", [&](const QString& uid, const QJsonObject& json) { history.disks[uid] = storedDisk(json); });
    forEachIn("quiet", [&](const QString& alarm, const QJsonObject& json) {
        history.quietUntil[alarm] = parseTimestamp(json["until"].toString());
    });
    m_saved = savedOf(history);
    return history;
}

HistoryFile::Saved HistoryFile::savedOf(const History& history) {
    Saved saved{.quiet = {history.quietUntil.keyBegin(), history.quietUntil.keyEnd()}, .disks = history.disks};
    for (const ClusterChange& change : history.changes)
        saved.changes << change.id;
    for (const Incident& incident : history.past)
        saved.pastIncidents << incident.id;
    saved.incidents = saved.pastIncidents;
    for (const Incident& incident : history.followed)
        saved.incidents << incident.id;
    return saved;
}

void HistoryFile::save(const History& history) {
    if (!QFile::exists(m_path)) // Somebody has deleted it.
        m_saved = {};
    Saved saved = savedOf(history);
    Database database(m_path, complaint());
    open(database);
    database.run("BEGIN IMMEDIATE");
    // First, since that makes room.
    removeAll(database, "changes", m_saved.changes - saved.changes);
    removeAll(database, "incidents", m_saved.incidents - saved.incidents);
    removeAll(database, "quiet", m_saved.quiet - saved.quiet);
    for (const auto& [uid, disk] : m_saved.disks.asKeyValueRange())
        if (!history.disks.contains(uid))
            removeAll(database, "disks", {uid});

    put(database, "cluster", "cluster", toStored(history));
    for (const ClusterChange& change : history.changes)
        if (!m_saved.changes.contains(change.id))
            put(database, "changes", change.id, toStored(change));
    for (const Incident& incident : history.past) {
        if (m_saved.pastIncidents.contains(incident.id))
            continue;
        QJsonObject json = toStored(incident);
        json["isPast"] = true;
        put(database, "incidents", incident.id, json);
    }
    for (const Incident& incident : history.followed)
        put(database, "incidents", incident.id, toStored(incident));
    for (const auto& [uid, disk] : history.disks.asKeyValueRange())
        if (m_saved.disks.value(uid) != disk)
            put(database, "disks", uid, toStored(disk));
    for (const QString& alarm : saved.quiet - m_saved.quiet)
        put(database, "quiet", alarm, quietJson(history.quietUntil.value(alarm)));
    database.run("COMMIT");
    m_saved = std::move(saved);
}

void HistoryFile::keepQuiet(const QString& alarm, const QDateTime& until) const {
    Database database(m_path, complaint());
    open(database);
    put(database, "quiet", alarm, quietJson(until));
}

QString HistoryFile::setAside() {
    QString aside = m_path + ".damaged";
    QFile::remove(aside);
    QFile::remove(m_path + "-journal");
    if (QFile file(m_path); !file.rename(aside))
        throw Error(complaint().with(m_path, file.errorString()));
    m_saved = {};
    return aside;
}

} // namespace unknot
