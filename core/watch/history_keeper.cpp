#include "core/watch/history_keeper.h"

#include "core/fixes/plans/remedy.h"
#include "core/model/files.h"
#include "core/reports/audit/database.h"
#include "core/reports/audit/recorder.h"
#include "core/reports/audit/trail.h"
#include "core/reports/render/story.h"
#include "core/reports/render/wording.h"
#include "core/sources/profiles/contexts.h"

#include <QFileInfo>
#include <QUrl>

namespace unknot {

namespace {

RecordedFix fixOf(const Record& record) {
    const PlanRequest& request = record.opening.request;
    const Resource* kind = request.remedy != nullptr ? request.remedy->targetKind : nullptr;
    if (kind == nullptr)
        kind = resources::spelled(request.kind);
    RecordedFix fix{.record = record.id,
                    .opened = record.opened,
                    .closed = record.closing ? record.closed : QDateTime(),
                    .isRunning = !record.closing && isRunning(record.id),
                    .target = {kind != nullptr ? kind->kind : Kind{{}, request.kind}, request.ns, request.name},
                    .names = request.name.split(',', Qt::SkipEmptyParts),
                    .subject = subjectOf(record)};
    if (request.remedy != nullptr && request.remedy->target == Remedy::Target::Volumes)
        for (const QStringList& volumes : request.arguments)
            fix.names << volumes;
    if (record.closing)
        fix.result = Text::tr("%1: %2").with(describeOutcome(record.outcome()), record.closing->message);
    return fix;
}

} // namespace

QString publicAddressOf(const QString& server) {
    return QUrl(server).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::StripTrailingSlash);
}

HistoryKeeper::HistoryKeeper(QString context, const QString& server)
    : m_context(std::move(context)), m_server(publicAddressOf(server)), m_file(HistoryFile::of(m_context, m_server)),
      m_lock(m_file.path() + ".lock") {
    m_lock.setStaleLockTime(0); // Only the death of its process frees it.
    attempt([this] {
        makeDataFolder();
        m_lock.tryLock();
        load();
    });
}

void HistoryKeeper::attempt(const std::function<void()>& work) {
    try {
        try {
            work();
        } catch (const DamagedDatabase& damage) {
            if (!m_lock.isLocked())
                throw;
            m_damage = Text::tr("%1. Unknot has renamed it to %2, and has begun a new one.")
                           .with(damage.message(), m_file.setAside());
            m_isLoaded = true;
        }
        m_trouble = m_damage;
    } catch (const Error& error) {
        m_trouble = Text::tr("What Unknot sees now will be forgotten when it closes. Diagnoses and fixes go on. %1")
                        .with(error.message());
    }
    m_history.context = m_context;
    m_history.server = m_server;
}

void HistoryKeeper::load() {
    m_history = m_file.load();
    m_isLoaded = true;
}

bool HistoryKeeper::isReady() {
    if (m_lock.isLocked())
        return true;
    const bool wasHeld = m_lock.error() == QLockFile::LockFailedError;
    if (m_lock.tryLock() && wasHeld)
        attempt([this] { load(); });
    return m_lock.error() != QLockFile::LockFailedError || m_handover.hasExpired();
}

const std::vector<RecordedFix>& HistoryKeeper::fixes() {
    const QFileInfo file(trail::path());
    const std::pair state(file.lastModified(), file.size());
    if (state == m_trailState) {
        for (RecordedFix& fix : m_fixes)
            fix.isRunning = fix.isRunning && isRunning(fix.record); // Its process can die.
        return m_fixes;
    }
    try {
        std::vector<RecordedFix> fixes;
        for (const Record& record : trail::outlinesSince(QDateTime::currentDateTimeUtc().addDays(-History::mostDays)))
            if (record.opening.type == Opening::Type::Apply && isSameServer(record.opening.cluster.server, m_server))
                fixes.push_back(fixOf(record));
        m_fixes = std::move(fixes);
    } catch (const Error&) { // The Audit place says why, and so does each fix.
        m_fixes.clear();
    }
    m_trailState = state;
    return m_fixes;
}

void HistoryKeeper::keepQuiet(const QString& alarm, const QDateTime& until) {
    m_history.quietUntil[alarm] = until;
    attempt([&] { m_file.keepQuiet(alarm, until); });
}

void HistoryKeeper::save() {
    m_nextSave.setRemainingTime(std::chrono::seconds(30));
    if (!m_isLoaded || !m_history.lastSeen.isValid() || m_lock.error() == QLockFile::LockFailedError)
        return;
    attempt([this] {
        if (!m_lock.isLocked())
            throw Error(Text::tr("The lock file %1 cannot be written.").with(m_lock.fileName()));
        m_file.save(m_history);
    });
}

void HistoryKeeper::saveIfDue() {
    if (m_nextSave.hasExpired())
        save();
}

} // namespace unknot
