#pragma once

#include "core/reports/records/judgement.h"
#include "core/reports/records/record.h"

#include <QLockFile>

namespace unknot {

/// Writes one record. While it lives, other processes can tell that the record is not interrupted. Methods throw Error.
class Recorder {
public:
    explicit Recorder(const Opening& opening);

    [[nodiscard]] const QString& id() const { return m_id; }
    qint64 add(Part part, const QJsonObject& data) const;
    void add(const Judgement& judgement) const;

private:
    QString m_id;
    QLockFile m_running;
};

/// Records a diagnosis or a refusal in one go, and returns the record's id.
QString recordJudgement(const Opening& opening, const Judgement& judgement);

/// Whether the process that writes this record is still at work.
bool isRunning(const QString& record);

/// Applies that were never closed, and that no later one has finished.
std::vector<Record> interruptedRuns(const std::vector<Record>& outlines);
/// Closes an interrupted record, so that it is no longer offered.
void dismiss(const QString& record);

} // namespace unknot
