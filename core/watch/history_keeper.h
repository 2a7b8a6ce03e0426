#pragma once

#include "core/reports/history/history_file.h"

#include <QDeadlineTimer>
#include <QLockFile>

namespace unknot {

/// A cluster's history in memory, which it writes to its file whenever it can. No trouble with that file is thrown.
///
/// Of several programs that watch one context, only the first writes. The next takes over when that ends.
class HistoryKeeper {
public:
    HistoryKeeper(QString context, const QString& server);

    [[nodiscard]] History& history() { return m_history; }
    /// Why the history may not last, or has begun anew.
    [[nodiscard]] const Text& trouble() const { return m_trouble; }

    /// Takes the file over if it can. False for a moment, while the tab that had it may still be closing.
    bool isReady();
    /// The runs of the last days on this cluster, from the audit trail.
    const std::vector<RecordedFix>& fixes();
    void keepQuiet(const QString& alarm, const QDateTime& until);
    void save();
    /// Without news, it is saved only now and then.
    void saveIfDue();

private:
    void load();
    void attempt(const std::function<void()>& work);

    QString m_context;
    QString m_server;
    HistoryFile m_file;
    QLockFile m_lock;
    History m_history;
    bool m_isLoaded = false; // Else saving would mix two histories.
    Text m_trouble;
    Text m_damage;
    QDeadlineTimer m_handover{std::chrono::seconds(3)};
    QDeadlineTimer m_nextSave;
    std::pair<QDateTime, qint64> m_trailState;
    std::vector<RecordedFix> m_fixes;
};

/// As a history names it: without a password that the address may have.
QString publicAddressOf(const QString& server);

} // namespace unknot
