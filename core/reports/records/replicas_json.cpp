#include "core/reports/records/plan_terms.h"

#include "core/model/enums.h"

namespace unknot {

QJsonObject toJson(const ReplicaReport& report) {
    QJsonArray members;
    for (const auto& [pod, node, isReady, said] : report.members)
        members << QJsonObject{{"pod", pod}, {"node", node}, {"ready", isReady}, {"text", said.english()}};
    return {{"answer", nameOf(report.answer)},
            {"application", report.application},
            {"text", report.text.english()},
            {"atStake",
             QJsonObject{{"count", report.atStake.count}, {"names", QJsonArray::fromStringList(report.atStake.names)}}},
            {"members", members}};
}

ReplicaReport replicasFromJson(const QJsonValue& json) {
    ReplicaReport report{valueNamed<ReplicaAnswer>(json["answer"].toString()).value_or(ReplicaAnswer::Unknown),
                         json["text"].toString(),
                         {json["atStake"]["count"].toInt(), json["atStake"]["names"].toVariant().toStringList()},
                         json["application"].toString()};
    for (const QJsonValue member : json["members"].toArray())
        report.members.push_back(
            {member["pod"].toString(), member["node"].toString(), member["ready"].toBool(), member["text"].toString()});
    return report;
}

QJsonArray toJson(const std::vector<StepLeft>& steps, const QString& context) {
    QJsonArray json;
    for (const auto& [text, command] : steps)
        json << QJsonObject{{"text", text.english()}, {"command", command.in(context)}};
    return json;
}

std::vector<StepLeft> stepsLeftFromJson(const QJsonValue& json) {
    std::vector<StepLeft> steps;
    for (const QJsonValue step : json.toArray())
        steps.push_back({step["text"].toString(), KubectlLine::verbatim(step["command"].toString())});
    return steps;
}

} // namespace unknot
