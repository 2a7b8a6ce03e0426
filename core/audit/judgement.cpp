#include "core/audit/judgement.h"

#include "core/audit/transcript.h"
#include "core/claims/diagnosis.h"
#include "core/claims/wait_graph.h"
#include "core/plans/plan_document.h"

#include <QJsonArray>

namespace unknot {

namespace {

const QStringList truthNames{"holds", "fails", "unknown"};
const QStringList nodeStyleNames{"plain", "endangered", "hazard", "new"};
const QStringList edgeStyleNames{"owns", "uses", "endangered", "waits", "cycle", "cut", "evidence"};

template <class Enum>
Enum named(const QStringList& names, const QJsonValue& name, Enum otherwise) {
    const qsizetype index = names.indexOf(name.toString());
    return index < 0 ? otherwise : static_cast<Enum>(index);
}

ObjectId idFromString(const QString& written) {
    const QStringList parts = written.split('/');
    return {
        {{}, parts.first()}, parts.size() > 2 ? parts[1] : QString(), parts.mid(parts.size() > 2 ? 2 : 1).join('/')};
}

QJsonObject diagramJson(const Diagram& diagram) {
    QJsonArray nodes;
    for (const Diagram::Node& node : diagram.nodes())
        nodes << QJsonObject{{"id", node.id.toString()},
                             {"text", node.note.english()},
                             {"style", nodeStyleNames.at(static_cast<int>(node.style))}};
    QJsonArray edges;
    for (const auto& [from, to, label, style] : diagram.edges())
        edges << QJsonObject{{"from", from.toString()},
                             {"to", to.toString()},
                             {"text", label.english()},
                             {"style", edgeStyleNames.at(static_cast<int>(style))}};
    return {{"nodes", nodes}, {"edges", edges}};
}

} // namespace

QString truthName(Truth truth) {
    return truthNames.at(static_cast<int>(truth));
}

QJsonArray toJson(const std::vector<Link>& links) {
    QJsonArray array;
    for (const Link& link : links) {
        QJsonObject json{{"rule", link.rule}, {"state", truthName(link.truth)}, {"text", link.statement.english()}};
        if (link.object)
            json["object"] = link.object->toString();
        if (!link.advice.english().isEmpty())
            json["advice"] = link.advice.english();
        if (!link.field.isEmpty()) {
            json["field"] = link.field;
            json["value"] = link.value;
        }
        if (!link.children.empty())
            json["links"] = toJson(link.children);
        array << json;
    }
    return array;
}

std::vector<Link> linksFromJson(const QJsonValue& json) {
    std::vector<Link> links;
    for (const QJsonValue each : json.toArray())
        links.push_back(
            {each["rule"].toString(), named(truthNames, each["state"], Truth::Unknown), each["text"].toString(),
             each["object"].isString() ? std::optional(idFromString(each["object"].toString())) : std::nullopt,
             each["field"].toString(), each["value"].toString(), each["advice"].toString(), false,
             linksFromJson(each["links"])});
    return links;
}

Diagram diagramFromJson(const QJsonValue& json) {
    Diagram diagram;
    for (const QJsonValue node : json["nodes"].toArray())
        diagram.add({idFromString(node["id"].toString()), node["text"].toString(),
                     named(nodeStyleNames, node["style"], Diagram::NodeStyle::Plain)});
    for (const QJsonValue edge : json["edges"].toArray())
        diagram.connect({idFromString(edge["from"].toString()), idFromString(edge["to"].toString()),
                         edge["text"].toString(), named(edgeStyleNames, edge["style"], Diagram::EdgeStyle::Evidence)});
    return diagram;
}

Judgement Judgement::reach(const Evidence& source, const PlanRequest& request) {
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
            {"gate", unbind && unbind->gate ? gateName(*unbind->gate) : QString()},
            {"cause", unbind ? describeProblem(*unbind).english() : QString()},
            {"advice", reason.english()},
            {"since", unbind ? written(unbind->stuckSince) : QString()}};
}

QJsonObject Judgement::proof() const {
    if (const auto* made = std::get_if<Plan>(&result))
        return {
            {"links", toJson(made->proof)}, {"before", diagramJson(made->before)}, {"after", diagramJson(made->after)}};
    const auto& [code, reason, links, unbind] = std::get<Refusal>(result);
    return {{"links", toJson(links)},
            {"before", diagramJson(unbind ? WaitGraph(*unbind).diagram(*unbind) : Diagram())},
            {"after", diagramJson({})}};
}

QJsonObject Judgement::plan() const {
    const auto* made = std::get_if<Plan>(&result);
    if (made == nullptr)
        return {};
    const PlanDocument document(*made);
    return {{"steps", document.json()["steps"]}, {"warnings", document.json()["warnings"]}};
}

} // namespace unknot
