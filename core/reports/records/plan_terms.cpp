#include "core/reports/records/plan_terms.h"

namespace unknot {

namespace {

QJsonObject toJson(const StepTerms& step) {
    QJsonArray changes;
    for (const auto& [field, before, after] : step.changes)
        changes << QJsonObject{{"field", field}, {"before", before}, {"after", after}};
    QJsonObject json{{"verb", step.verb}, {"object", step.object}, {"changes", changes}, {"text", step.text}};
    if (step.body.isEmpty())
        json["uid"] = step.uid;
    else
        json["body"] = step.body;
    return json;
}

QJsonObject toJson(const WarningTerms& warning) {
    return {{"code", warning.code},
            {"needsAccepting", warning.needsAccepting},
            {"object", warning.object.isEmpty() ? QJsonValue() : warning.object},
            {"text", warning.text}};
}

} // namespace

StepTerms StepTerms::of(const Step& step) {
    return {nameOf(step.verb), step.object.toString(), step.uid, step.verb == Verb::Create ? step.body : QJsonObject(),
            step.changes,      step.purpose.english()};
}

bool StepTerms::meansTheSameAs(const StepTerms& other) const {
    return name() == other.name() && uid == other.uid && body == other.body && changes == other.changes;
}

WarningTerms WarningTerms::of(const Warning& warning) {
    return {warning.code, warning.needsAccepting, warning.object ? warning.object->toString() : QString(),
            warning.text.english()};
}

bool WarningTerms::meansTheSameAs(const WarningTerms& other) const {
    return code == other.code && needsAccepting == other.needsAccepting && object == other.object;
}

PlanTerms PlanTerms::of(const Plan& plan) {
    PlanTerms terms{.replicas = plan.replicas};
    std::ranges::transform(plan.steps, std::back_inserter(terms.steps), StepTerms::of);
    std::ranges::transform(plan.warnings, std::back_inserter(terms.warnings), WarningTerms::of);
    return terms;
}

PlanTerms PlanTerms::fromJson(const QJsonObject& json) {
    PlanTerms terms;
    if (json.contains("replicas"))
        terms.replicas = replicasFromJson(json["replicas"]);
    for (const QJsonValue step : json["steps"].toArray()) {
        std::vector<Change> changes;
        for (const QJsonValue change : step["changes"].toArray())
            changes.push_back({change["field"].toString(), change["before"].toString(), change["after"].toString()});
        terms.steps.push_back({step["verb"].toString(), step["object"].toString(), step["uid"].toString(),
                               step["body"].toObject(), changes, step["text"].toString()});
    }
    for (const QJsonValue warning : json["warnings"].toArray())
        terms.warnings.push_back({warning["code"].toString(), warning["needsAccepting"].toBool(),
                                  warning["object"].toString(), warning["text"].toString()});
    return terms;
}

QJsonObject toJson(const PlanTerms& terms) {
    QJsonArray steps;
    for (const StepTerms& step : terms.steps)
        steps << toJson(step);
    QJsonArray warnings;
    for (const WarningTerms& warning : terms.warnings)
        warnings << toJson(warning);
    QJsonObject json{{"steps", steps}, {"warnings", warnings}};
    if (terms.replicas)
        json["replicas"] = toJson(*terms.replicas);
    return json;
}

QJsonArray toJson(const std::vector<Warning>& warnings) {
    QJsonArray json;
    for (const Warning& warning : warnings)
        json << toJson(WarningTerms::of(warning));
    return json;
}

} // namespace unknot
