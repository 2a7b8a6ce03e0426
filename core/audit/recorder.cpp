#include "core/audit/recorder.h"

#include "core/audit/trail.h"
#include "core/model/files.h"
#include "core/records/plan_document.h"
#include "core/records/request_json.h"

#include <QDir>
#include <QJsonArray>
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
    static const QStringList types{"diagnosis", "refusal", "apply"};
    QDir().mkpath(dataFolder());
    m_running.tryLock(); // If this fails, so does the next line, with the cause.
    const ClusterIdentity cluster = opening.cluster.value_or(ClusterIdentity());
    add(part::opened,
        {{"type", types.at(static_cast<int>(opening.type))},
         {"cluster",
          QJsonObject{{"name", opening.clusterName}, {"server", cluster.server}, {"uid", cluster.systemNamespaceUid}}},
         {"identity", opening.identity},
         {"request", toJson(opening.request)},
         {"acceptedWarnings", QJsonArray::fromStringList(opening.acceptedWarnings)},
         {"reason", opening.reason},
         {"digest", opening.confirmedDigest},
         {"program", "unknot/" UNKNOT_VERSION},
         {"ruleSetVersion", static_cast<int>(RuleSet::Current)}});
}

qint64 Recorder::add(const QString& part, const QJsonObject& data) const {
    return trail::append(m_id, part, data);
}

void Recorder::add(const Judgement& judgement) const {
    add(part::evidence, judgement.evidence);
    add(part::verdict, judgement.verdict());
    add(part::proof, judgement.proof());
    add(part::plan, judgement.plan());
}

QString recordJudgement(const Opening& opening, const Judgement& judgement) {
    const Recorder recorder(opening);
    recorder.add(judgement);
    const QJsonObject verdict = judgement.verdict();
    const bool refused = opening.type == Opening::Type::Refusal;
    recorder.add(part::closed, {{"outcome", refused ? ending::refused : ending::saved},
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
