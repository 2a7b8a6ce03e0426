#include "core/apply/audited_writes.h"

#include "core/sources/kube/wire.h"

namespace unknot {

qint64 AuditedWrites::intend(const Request& request) {
    return m_recorder->add(Part::Intent,
                           {{"method", QString::fromLatin1(methodName(request.method))},
                            {"path", '/' + request.path.join('/')},
                            {"body", request.recordedBody.value_or(request.body.value_or(QJsonObject()))}});
}

void AuditedWrites::withdraw(qint64 intent) noexcept {
    addResult({{"intent", intent}, {"status", status::noAnswer}, {"message", "not sent"}, {"sent", false}});
}

void AuditedWrites::settle(qint64 intent, int status, const Text& message) noexcept {
    addResult({{"intent", intent}, {"status", status}, {"message", message.english()}});
}

void AuditedWrites::addResult(const QJsonObject& result) const noexcept {
    try {
        m_recorder->add(Part::Result, result);
    } catch (...) {
        return; // The intent stands without a result, and the next intent reports the trouble.
    }
}

} // namespace unknot
