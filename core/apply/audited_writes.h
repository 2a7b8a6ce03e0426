#pragma once

#include "core/fixes/plans/run.h"
#include "core/fixes/plans/step.h"
#include "core/reports/audit/recorder.h"
#include "core/sources/kube/request.h"
#include "core/sources/kube/write_log.h"

namespace unknot {

/// Puts each write into a record: its intent before it is sent, and its result after.
class AuditedWrites final : public WriteLog {
public:
    explicit AuditedWrites(const Recorder& recorder) : m_recorder(&recorder) {}

    qint64 intend(const Request& request) override;
    void withdraw(qint64 intent) noexcept override;
    void settle(qint64 intent, int status, const Text& message) noexcept override;

private:
    void addResult(const QJsonObject& result) const noexcept;

    const Recorder* m_recorder;
};

enum class Effect { Real, DryRun };

/// The request that carries out a step, locked on the UID and version that the step was made from.
Request requestFor(const Step& step, Effect effect);

Request requestFor(const EventToPost& event, const QDateTime& now);

} // namespace unknot
