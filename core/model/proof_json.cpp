#include "core/model/proof_json.h"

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

} // namespace

QJsonObject toJson(const Diagram& diagram) {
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

} // namespace unknot
