#include "core/model/proof_json.h"

#include "core/model/enums.h"

namespace unknot {

namespace {

ObjectId idFromString(const QString& written) {
    const QStringList parts = written.split('/');
    return {
        {{}, parts.first()}, parts.size() > 2 ? parts[1] : QString(), parts.mid(parts.size() > 2 ? 2 : 1).join('/')};
}

} // namespace

QJsonObject toJson(const Diagram& diagram) {
    QJsonArray nodes;
    for (const Diagram::Node& node : diagram.nodes())
        nodes << QJsonObject{{"id", node.id.toString()}, {"text", node.note.english()}, {"style", nameOf(node.style)}};
    QJsonArray edges;
    for (const auto& [from, to, label, style] : diagram.edges())
        edges << QJsonObject{
            {"from", from.toString()}, {"to", to.toString()}, {"text", label.english()}, {"style", nameOf(style)}};
    return {{"nodes", nodes}, {"edges", edges}};
}

QJsonArray toJson(const std::vector<Link>& links) {
    QJsonArray array;
    for (const Link& link : links) {
        QJsonObject json{{"rule", link.rule}, {"state", nameOf(link.truth)}, {"text", link.statement.english()}};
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
            {each["rule"].toString(), valueNamed<Truth>(each["state"].toString()).value_or(Truth::Unknown),
             each["text"].toString(),
             each["object"].isString() ? std::optional(idFromString(each["object"].toString())) : std::nullopt,
             each["field"].toString(), each["value"].toString(), each["advice"].toString(), false,
             linksFromJson(each["links"])});
    return links;
}

Diagram diagramFromJson(const QJsonValue& json) {
    Diagram diagram;
    for (const QJsonValue node : json["nodes"].toArray())
        diagram.add({idFromString(node["id"].toString()), node["text"].toString(),
                     valueNamed<Diagram::NodeStyle>(node["style"].toString()).value_or(Diagram::NodeStyle::Plain)});
    for (const QJsonValue edge : json["edges"].toArray())
        diagram.connect(
            {idFromString(edge["from"].toString()), idFromString(edge["to"].toString()), edge["text"].toString(),
             valueNamed<Diagram::EdgeStyle>(edge["style"].toString()).value_or(Diagram::EdgeStyle::Evidence)});
    return diagram;
}

} // namespace unknot
