#include "core/render/json.h"

#include "core/claims/diagnosis.h"
#include "core/claims/wait_graph.h"

#include <QJsonArray>

namespace unknot {
namespace {

QString truthName(Truth truth) {
    static const QStringList names{"holds", "fails", "unknown"};
    return names.at(static_cast<int>(truth));
}

void addIfSet(QJsonObject& json, const QString& key, const QString& value) {
    if (!value.isEmpty())
        json[key] = value;
}

QJsonArray linksJson(const std::vector<Link>& links) {
    QJsonArray array;
    for (const Link& link : links) {
        QJsonObject json{{"rule", link.rule}, {"state", truthName(link.truth)}, {"text", link.statement.english()}};
        addIfSet(json, "object", link.object ? link.object->toString() : QString());
        addIfSet(json, "advice", link.advice.english());
        if (!link.field.isEmpty()) {
            json["field"] = link.field;
            json["value"] = link.value;
        }
        if (!link.children.empty())
            json["links"] = linksJson(link.children);
        array << json;
    }
    return array;
}

QJsonArray textsJson(const std::vector<Text>& texts) {
    QJsonArray array;
    for (const Text& text : texts)
        array << text.english();
    return array;
}

void addGate(QJsonObject& json, const UnbindProof& proof) {
    addIfSet(json, "gate", proof.gate ? gateName(*proof.gate) : QString());
    addIfSet(json, "gatingClaim", proof.gatingClaim);
}

QJsonObject refusalJson(const Refusal& refusal) {
    QJsonObject json{
        {"refused", refusal.code}, {"reason", refusal.reason.english()}, {"proof", linksJson(refusal.proof)}};
    if (refusal.unbind)
        addGate(json, *refusal.unbind);
    return json;
}

} // namespace

QJsonObject toJson(const Scan& scan) {
    QJsonArray findings;
    for (const Finding& finding : scan.findings) {
        QJsonObject json{{"type", findingTypeName(finding.type)},
                         {"object", finding.object.toString()},
                         {"text", finding.topic.headline.english()},
                         {"advice", finding.topic.advice.english()}};
        addIfSet(json, "verdict", finding.verdict ? verdictName(*finding.verdict) : QString());
        findings << json;
    }
    QStringList kinds;
    QJsonArray causes;
    for (const auto& [kind, ns, gap] : scan.unread) {
        kinds << kind.name;
        causes << QJsonObject{{"kind", kind.name},
                              {"group", kind.group},
                              {"namespace", ns},
                              {"cause", gap.cause.english()},
                              {"weakens", consequenceOfUnread(kind).english()}};
    }
    kinds.removeDuplicates();
    return {{"findings", findings}, {"unread", QJsonArray::fromStringList(kinds)}, {"unreadCauses", causes}};
}

QJsonObject toJson(const UnbindProof& proof) {
    QJsonArray cycle;
    const WaitGraph graph(proof);
    for (const ObjectId& member : graph.cycle())
        cycle << member.toString();
    QJsonObject json{{"pod", proof.pod.toString()},
                     {"verdict", verdictName(proof.verdict)},
                     {"text", describeProblem(proof).english()},
                     {"advice", describeVerdict(proof).english()},
                     {"mispinnedClaims", QJsonArray::fromStringList(proof.misPinnedClaims())},
                     {"exemptClaims", QJsonArray::fromStringList(proof.exemptClaims())},
                     {"cycle", cycle},
                     {"warnings", toJson(proof.warnings)},
                     {"proof", linksJson(proof.links)}};
    addGate(json, proof);
    return json;
}

QJsonObject toJson(const Preview& preview) {
    const auto* plan = std::get_if<Plan>(&preview.result);
    if (plan == nullptr)
        return refusalJson(std::get<Refusal>(preview.result));
    QJsonArray checks;
    for (const auto& [permitted, admitted, answer] : preview.checks)
        checks << QJsonObject{
            {"permitted", truthName(permitted)}, {"dryRun", truthName(admitted)}, {"text", answer.english()}};
    QJsonObject json = PlanDocument(*plan).json();
    json["notes"] = textsJson(plan->notes);
    json["proof"] = linksJson(plan->proof);
    json["checks"] = checks;
    json["missingRights"] = textsJson(preview.missingRights);
    return json;
}

QJsonObject toJson(const ApplyResult& result) {
    QJsonObject json{{"outcome", outcomeName(result.outcome)},
                     {"message", result.message.english()},
                     {"notes", textsJson(result.notes)},
                     {"retainedVolumes", QJsonArray::fromStringList(result.retainedVolumes)}};
    addIfSet(json, "refused", result.refusal);
    addIfSet(json, "gate", result.gate ? gateName(*result.gate) : QString());
    return json;
}

} // namespace unknot
