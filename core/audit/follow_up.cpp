#include "core/audit/follow_up.h"

#include "core/plans/request_json.h"

namespace unknot {

std::optional<FollowUp> undoing(const Record& record) {
    const QJsonObject summary = record.summary();
    const QStringList volumes = record.data(part::closed).value("retainedVolumes").toVariant().toStringList();
    if (volumes.isEmpty())
        return std::nullopt;
    return FollowUp{summary["cluster"].toString(),
                    record.server(),
                    {.remedy = Remedy::Restore,
                     .ns = summary["namespace"].toString(),
                     .name = summary["name"].toString(),
                     .volumes = volumes}};
}

FollowUp finishing(const Record& record) {
    return {record.summary().value("cluster").toString(), record.server(),
            requestFromJson(record.data(part::opened).value("request"))};
}

} // namespace unknot
