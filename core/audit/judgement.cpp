#include "core/audit/judgement.h"

#include "core/audit/transcript.h"
#include "core/claims/diagnosis.h"
#include "core/claims/unbind_waits.h"
#include "core/claims/verdict_wording.h"
#include "core/model/proof_json.h"
#include "core/plans/plan_document.h"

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
    const auto& [code, reason, links, unbind] = std::get<Refusal>(result);
    return {{"verdict", code},
            {"gate", unbind && unbind->gate ? nameOf(*unbind->gate) : QString()},
            {"cause", unbind ? describeProblem(*unbind).english() : QString()},
            {"advice", reason.english()},
            {"since", unbind ? written(unbind->stuckSince) : QString()}};
}

QJsonObject Judgement::proof() const {
    if (const auto* made = std::get_if<Plan>(&result))
        return {{"links", toJson(made->proof)}, {"before", toJson(made->before)}, {"after", toJson(made->after)}};
    const auto& [code, reason, links, unbind] = std::get<Refusal>(result);
    return {{"links", toJson(links)},
            {"before", toJson(unbind ? diagramOf(*unbind) : Diagram())},
            {"after", toJson(Diagram())}};
}

QJsonObject Judgement::plan() const {
    const auto* made = std::get_if<Plan>(&result);
    if (made == nullptr)
        return {};
    const PlanDocument document(*made);
    return {{"steps", document.json()["steps"]}, {"warnings", document.json()["warnings"]}};
}

} // namespace unknot
