#include "core/audit/interrupted_runs.h"

#include "core/audit/recorder.h"
#include "core/audit/trail.h"

namespace unknot {

namespace {

bool hasSameAim(const Record& one, const Record& other) {
    const QJsonObject first = one.data(part::opened);
    const QJsonObject second = other.data(part::opened);
    return first["cluster"]["server"] == second["cluster"]["server"] &&
           std::ranges::all_of(QStringList{"remedy", "namespace", "name"},
                               [&](const QString& key) { return first["request"][key] == second["request"][key]; });
}

} // namespace

std::vector<Record> interruptedRuns(const std::vector<Record>& outlines) {
    std::vector<Record> interrupted;
    for (const Record& record : outlines) {
        const bool unclosed = record.summary().value("type") == "apply" && record.data(part::closed).isEmpty();
        if (record.outcome() == ending::done || unclosed)
            std::erase_if(interrupted, [&](const Record& earlier) { return hasSameAim(earlier, record); });
        if (unclosed && !isRunning(record.id))
            interrupted.push_back(record);
    }
    return interrupted;
}

void dismiss(const QString& record) {
    trail::append(record, part::closed,
                  {{"outcome", ending::interrupted},
                   {"message", "The run was interrupted, and the user chose not to finish it."},
                   {"gate", ""}});
}

} // namespace unknot
