#include "core/reports/audit/recorder.h"

#include "core/reports/audit/trail.h"

namespace unknot {

namespace {

bool hasSameAim(const Record& one, const Record& other) {
    return one.opening.cluster.server == other.opening.cluster.server &&
           one.opening.request.hasSameAimAs(other.opening.request);
}

} // namespace

std::vector<Record> interruptedRuns(const std::vector<Record>& outlines) {
    std::vector<Record> interrupted;
    for (const Record& record : outlines) {
        const bool unclosed = record.opening.type == Opening::Type::Apply && !record.closing;
        if (record.outcome() == Outcome::Done || unclosed)
            std::erase_if(interrupted, [&](const Record& earlier) { return hasSameAim(earlier, record); });
        if (unclosed && !isRunning(record.id))
            interrupted.push_back(record);
    }
    return interrupted;
}

void dismiss(const QString& record) {
    trail::append(record, Part::Closed,
                  {{"outcome", nameOf(Outcome::Interrupted)},
                   {"message", "The run was interrupted, and the user chose not to finish it."},
                   {"gate", ""}});
}

} // namespace unknot
