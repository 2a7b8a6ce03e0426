#include "core/records/follow_up.h"

#include "core/plans/remedy.h"
#include "core/records/request_json.h"

namespace unknot {

std::optional<FollowUp> undoing(const Record& record) {
    const QStringList volumes = record.data(part::closed).value("retainedVolumes").toVariant().toStringList();
    if (volumes.isEmpty())
        return std::nullopt;
    FollowUp followUp = finishing(record);
    const auto undo = followUp.request.remedy->undo;
    const auto request = undo != nullptr ? undo(followUp.request, volumes) : std::nullopt;
    if (!request)
        return std::nullopt;
    followUp.request = *request;
    return followUp;
}

FollowUp finishing(const Record& record) {
    return {record.summary().value("cluster").toString(), record.server(),
            requestFromJson(record.data(part::opened).value("request"))};
}

} // namespace unknot
