#include "core/reports/audit/recorder.h"

#include "core/model/files.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/plan_document.h"

#include <QRandomGenerator>
#include <QUrl>

namespace unknot {

namespace {

QString lockOf(const QString& record) {
    return dataFolder() + "/running-" + QString::fromLatin1(QUrl::toPercentEncoding(record)) + ".lock";
}

QString newRecordId() {
    return QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-") +
           QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, '0');
}

} // namespace

Recorder::Recorder(const Opening& opening) : m_id(newRecordId()), m_running(lockOf(m_id)) {
    makeDataFolder();
    m_running.tryLock(); // If this fails, so does the next line, with the cause.
    add(Part::Opened, toJson(opening));
}

qint64 Recorder::add(Part part, const QJsonObject& data) const {
    return trail::append(m_id, part, data);
}

void Recorder::add(const Judgement& judgement) const {
    add(Part::Evidence, judgement.evidence);
    add(Part::Verdict, judgement.verdict());
    add(Part::Proof, judgement.proof());
    add(Part::Plan, judgement.plan());
}

QString recordJudgement(const Opening& opening, const Judgement& judgement) {
    const Recorder recorder(opening);
    recorder.add(judgement);
    const QJsonObject verdict = judgement.verdict();
    const bool refused = opening.type == Opening::Type::Refusal;
    recorder.add(Part::Closed, {{"outcome", nameOf(refused ? Outcome::Refused : Outcome::Saved)},
                                {"message", verdict["advice"]},
                                {"gate", refused ? verdict["gate"] : ""}});
    return recorder.id();
}

bool isRunning(const QString& record) {
    QLockFile lock(lockOf(record));
    lock.setStaleLockTime(0); // Only the death of its process frees it.
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

} // namespace unknot
