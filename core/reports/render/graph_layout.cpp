#include "core/reports/render/graph_layout.h"

#include "core/model/error.h"
#include "core/model/waiting.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineF>
#include <QProcess>
#include <QStandardPaths>

namespace unknot {

namespace {

constexpr double pixelsPerInch = 72;

/// The indexes of each group's nodes.
std::map<ObjectId, std::vector<size_t>> groupsOf(const Diagram& diagram) {
    std::map<ObjectId, std::vector<size_t>> groups;
    for (size_t index = 0; index < diagram.nodes().size(); ++index)
        if (const auto& group = diagram.nodes()[index].group)
            groups[*group].push_back(index);
    return groups;
}

QByteArray dotSource(const Diagram& diagram, const GraphSizes& sizes) {
    QString source = "digraph { nodesep=0.2; ranksep=0.26; node [shape=box, "
                     "fixedsize=true, label=\"\"];\n";
    source += sizes.runsSideways ? "rankdir=LR;\n" : "";
    for (const auto& [group, members] : groupsOf(diagram)) {
        source += QString("subgraph cluster%1 { label=x; fontsize=16; margin=10; ").arg(members.front());
        for (const size_t index : members)
            source += QString("n%1; ").arg(index);
        source += "}\n";
    }
    for (size_t index = 0; index < sizes.nodes.size(); ++index)
        source += QString("n%1 [width=%2, height=%3];\n")
                      .arg(index)
                      .arg(sizes.nodes[index].width() / pixelsPerInch)
                      .arg(sizes.nodes[index].height() / pixelsPerInch);
    for (size_t index = 0; index < sizes.labels.size(); ++index) {
        const Diagram::Edge& edge = diagram.edges()[index];
        // An empty table of a fixed size reserves room for the label.
        source +=
            QString(
                R"(n%1 -> n%2 [id=%3, label=<<table border="0" cellpadding="0" cellspacing="0"><tr><td fixedsize="true" width="%4" height="%5"></td></tr></table>>];)"
                "\n")
                .arg(diagram.indexOf(edge.from))
                .arg(diagram.indexOf(edge.to))
                .arg(index)
                .arg(qRound(sizes.labels[index].width()))
                .arg(qRound(sizes.labels[index].height()));
    }
    return (source + '}').toLatin1();
}

QString findDot() {
    const QString bundled = QStandardPaths::findExecutable("dot", {QCoreApplication::applicationDirPath()});
    return bundled.isEmpty() ? QStandardPaths::findExecutable("dot") : bundled;
}

QByteArray runDot(const QByteArray& source, const std::stop_token& stop) {
    if (const auto trouble = troubleWithGraphviz())
        throw Error(*trouble);
    QProcess dot;
    dot.start(findDot(), {"-Tjson0"});
    if (!dot.waitForStarted())
        throw Error(Text::tr("Graphviz failed: %1").with(dot.errorString()));
    dot.write(source);
    dot.closeWriteChannel();
    waitForProcess(dot, stop);
    if (dot.exitStatus() != QProcess::NormalExit || dot.exitCode() != 0)
        throw Error(Text::tr("Graphviz failed: %1").with(QString::fromLocal8Bit(dot.readAllStandardError())));
    return dot.readAllStandardOutput();
}

/// Graphviz counts upwards.
QPointF pointOf(const QString& written) {
    return {written.section(',', -2, -2).toDouble(), -written.section(',', -1).toDouble()};
}

} // namespace

std::optional<Text> troubleWithGraphviz() {
    if (!findDot().isEmpty())
        return std::nullopt;
    return Text::tr("Unknot needs the Graphviz program dot to draw graphs, and did not find it. Install graphviz.");
}

GraphLayout layOut(const Diagram& diagram, const GraphSizes& sizes, const std::stop_token& stop) {
    const QJsonDocument drawn = QJsonDocument::fromJson(runDot(dotSource(diagram, sizes), stop));
    GraphLayout layout{std::vector<QRectF>(sizes.nodes.size()), std::vector<GraphLayout::Edge>(sizes.labels.size())};
    for (const QJsonValue node : drawn["objects"].toArray()) {
        if (const QString name = node["name"].toString(); name.startsWith("cluster")) {
            const QString corners = node["bb"].toString();
            layout.groups[diagram.nodes().at(name.section("cluster", 1).toULong()).group.value()] =
                QRectF(pointOf(corners.section(',', 0, 1)), pointOf(corners)).normalized();
            continue;
        }
        const size_t index = node["name"].toString().mid(1).toULong();
        layout.nodes.at(index).setSize(sizes.nodes[index]);
        layout.nodes[index].moveCenter(pointOf(node["pos"].toString()));
    }
    for (const QJsonValue each : drawn["edges"].toArray()) {
        GraphLayout::Edge& edge = layout.edges.at(each["id"].toString().toULong());
        edge.labelCentre = pointOf(each["lp"].toString());
        for (const QString& point : each["pos"].toString().split(' ')) {
            if (point.startsWith('e'))
                edge.tip = pointOf(point);
            else
                edge.curve.push_back(pointOf(point));
        }
    }
    return layout;
}

std::array<QPointF, 3> arrowheadOf(const GraphLayout::Edge& edge) {
    const QPointF base = edge.curve.empty() ? edge.tip : edge.curve.back();
    const QPointF along = edge.tip - base;
    const QPointF across(-along.y() * 0.45, along.x() * 0.45);
    return {edge.tip, base + across, base - across};
}

QString captionOf(const Diagram::Node& node) {
    return node.members.empty() ? node.id.name : "×" + QString::number(node.members.size());
}

} // namespace unknot
