#pragma once

#include "core/views/history/history.h"

namespace unknot {

class Database;

/// The history of one context, in an SQLite file of its own. Each call opens it anew, and throws Error.
class HistoryFile {
public:
    static constexpr int schemaVersion = 1;
    static constexpr int mostMebibytes = 100;

    explicit HistoryFile(QString path) : m_path(std::move(path)) {}
    static HistoryFile of(const QString& context, const QString& server);
    static std::vector<HistoryFile> all();

    [[nodiscard]] const QString& path() const { return m_path; }
    /// Empty if there is no file. Throws DamagedDatabase too.
    History load();
    /// Writes what has changed since it was loaded or saved, all or nothing. Only one process may do that.
    void save(const History& history);
    /// Any process may. An invalid time is for good.
    void keepQuiet(const QString& alarm, const QDateTime& until) const;
    /// Renames a damaged file, so that a new one can begin. Returns its new name.
    QString setAside();

private:
    /// What the file is known to hold.
    struct Saved {
        QSet<QString> changes;
        QSet<QString> incidents;
        QSet<QString> pastIncidents;
        QSet<QString> quiet;
        KnownDisks disks;
    };

    void open(Database& database) const;
    static Saved savedOf(const History& history);

    QString m_path;
    Saved m_saved;
};

} // namespace unknot
