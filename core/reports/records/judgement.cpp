#include "core/reports/records/judgement.h"

#include "core/model/proof_json.h"
#include "core/reports/records/plan_terms.h"
#include "core/reports/records/transcript.h"
#include "core/rules/waits/diagnosis.h"

#include <QJsonArray>

namespace unknot {

Judgement Judgement::of(const Evidence& source, const PlanRequest& request) {
    const Transcript transcript(source);
    PlanResult result = makePlan(transcript, request);
    return {std::move(result), transcript.toJson()};
}

QJsonObject Judgement::verdict() const {
    const auto written = [](const QDateTime& time) { return time.toUTC().toString(Qt::ISODate); };
    if (const auto* made = std::get_if<Plan>(&result))
        return {{"verdict", made->basis.value("verdict", "proven")},
                {"gate", ""},
                {"cause", made->cause.english()},
                {"advice", made->summary.english()},
                {"since", written(made->since)}};
    const auto& refusal = std::get<Refusal>(result);
    return {{"verdict", refusal.code},
            {"gate", refusal.deferral ? refusal.deferral->gate : QString()},
            {"cause", refusal.cause.english()},
            {"advice", refusal.reason.english()},
            {"since", written(refusal.since)}};
}

QJsonObject Judgement::proof() const {
    if (const auto* made = std::get_if<Plan>(&result))
        return {{"links", toJson(made->proof)}, {"before", toJson(made->before)}, {"after", toJson(made->after)}};
    const auto& refusal = std::get<Refusal>(result);
    return {{"links", toJson(refusal.proof)}, {"before", toJson(refusal.diagram)}, {"after", toJson(Diagram())}};
}

QJsonObject Judgement::plan() const {
    const auto* made = std::get_if<Plan>(&result);
    if (made == nullptr)
        return {};
    return toJson(PlanTerms::of(*made));
}

} // namespace unknot
