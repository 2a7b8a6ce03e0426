#include "core/records/results.h"

#include <QJsonArray>

namespace unknot {

QJsonObject toJson(const ApplyResult& result) {
    QJsonArray remarks;
    for (const Text& note : result.notes)
        remarks << note.english();
    QJsonObject json{{"id", result.recordId},
                     {"outcome", nameOf(result.outcome)},
                     {"message", result.message.english()},
                     {"notes", remarks},
                     {"retainedVolumes", QJsonArray::fromStringList(result.retainedVolumes)}};
    if (!result.refusal.isEmpty())
        json["refused"] = result.refusal;
    if (!result.gate.isEmpty())
        json["gate"] = result.gate;
    return json;
}

} // namespace unknot
