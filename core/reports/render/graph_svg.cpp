#include "core/reports/render/graph_layout.h"

#include <QXmlStreamWriter>

namespace unknot {

namespace {

constexpr double letterWidth = 8; // Generous for a 12-pixel sans-serif font.
constexpr double lineHeight = 15;

QString shortened(const QString& text) {
    constexpr qsizetype half = 17;
    return printable(text.size() > 2 * half + 1 ? text.left(half) + "…" + text.right(half) : text);
}

QStringList linesOf(const Diagram::Node& node) {
    return {shortened(node.id.kind.name), shortened(captionOf(node)), shortened(node.note.english())};
}

QString spellPoint(const QPointF& point) {
    return QString::number(point.x()) + ',' + QString::number(point.y()) + ' ';
}

void addElement(QXmlStreamWriter& svg, const QString& name, const QMap<QString, QVariant>& attributes,
                const QString& text = {}) {
    svg.writeStartElement(name);
    for (const auto& [key, value] : attributes.asKeyValueRange())
        svg.writeAttribute(key, value.toString());
    svg.writeCharacters(text);
    svg.writeEndElement();
}

void addEdge(QXmlStreamWriter& svg, const Diagram::Edge& edge, const GraphLayout::Edge& route) {
    using enum Diagram::EdgeStyle;
    const QString colour = edge.style == Cut                                 ? paper::good
                           : edge.style == Cycle || edge.style == Endangered ? paper::bad
                                                                             : paper::muted;
    QString path = "M";
    for (const QPointF& point : route.curve)
        path += spellPoint(point) + (path == "M" ? "C" : "");
    QString head;
    for (const QPointF& corner : arrowheadOf(route))
        head += spellPoint(corner);
    addElement(
        svg, "path",
        {{"d", path},
         {"fill", "none"},
         {"stroke", colour},
         {"stroke-width", edge.style == Cycle || edge.style == Cut ? 2.5 : 1.2},
         {"stroke-dasharray", edge.style == Cut || edge.style == Uses || edge.style == Endangered ? "6,4" : "none"}});
    addElement(svg, "polygon", {{"points", head}, {"fill", colour}});
    addElement(svg, "text", {{"x", route.labelCentre.x()}, {"y", route.labelCentre.y() + 4}, {"fill", colour}},
               shortened(edge.label.english()));
}

QString fillOf(Diagram::NodeStyle style) {
    switch (style) {
    case Diagram::NodeStyle::Plain:
        return paper::plainBox;
    case Diagram::NodeStyle::Endangered:
        return paper::warningBox;
    case Diagram::NodeStyle::Hazard:
        return paper::badBox;
    case Diagram::NodeStyle::New:
        return paper::goodBox;
    }
    return {};
}

void addNode(QXmlStreamWriter& svg, const Diagram::Node& node, const QRectF& box) {
    addElement(svg, "rect",
               {{"x", box.x()},
                {"y", box.y()},
                {"width", box.width()},
                {"height", box.height()},
                {"rx", 6},
                {"fill", fillOf(node.style)},
                {"stroke", paper::line}});
    double baseline = box.y() + 1;
    const QStringList lines = linesOf(node);
    baseline += lines.last().isEmpty() ? lineHeight / 2 : 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool isName = index == 1;
        baseline += lineHeight;
        addElement(svg, "text",
                   {{"x", box.center().x()},
                    {"y", baseline},
                    {"fill", isName ? paper::ink : paper::muted},
                    {"font-weight", isName ? "600" : "400"}},
                   lines[index]);
    }
}

} // namespace

QString toSvg(const Diagram& diagram) {
    GraphSizes sizes;
    for (const Diagram::Node& node : diagram.nodes()) {
        const qsizetype longest = std::ranges::max(linesOf(node), std::less{}, &QString::size).size();
        sizes.nodes.emplace_back(static_cast<double>(longest) * letterWidth + 20, 3 * lineHeight + 8);
    }
    for (const Diagram::Edge& edge : diagram.edges())
        sizes.labels.emplace_back(static_cast<double>(shortened(edge.label.english()).size()) * letterWidth + 8,
                                  lineHeight);
    const GraphLayout layout = layOut(diagram, sizes);
    QRectF bounds;
    for (const QRectF& box : layout.nodes)
        bounds |= box;
    for (size_t index = 0; index < layout.edges.size(); ++index) {
        const QSizeF label = sizes.labels[index];
        bounds |= QRectF(layout.edges[index].labelCentre - QPointF(label.width(), label.height()) / 2, label);
    }
    bounds.adjust(-16, -8, 16, 8);

    QString text;
    QXmlStreamWriter svg(&text);
    svg.writeStartElement("svg");
    svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
    svg.writeAttribute(
        "viewBox",
        (spellPoint(bounds.topLeft()) + spellPoint({bounds.width(), bounds.height()})).trimmed().replace(',', ' '));
    svg.writeAttribute("width", QString::number(bounds.width()));
    svg.writeAttribute("height", QString::number(bounds.height()));
    svg.writeAttribute("font-family", "sans-serif");
    svg.writeAttribute("font-size", "12");
    svg.writeAttribute("text-anchor", "middle");

    for (size_t index = 0; index < layout.edges.size(); ++index)
        addEdge(svg, diagram.edges()[index], layout.edges[index]);
    for (size_t index = 0; index < layout.nodes.size(); ++index)
        addNode(svg, diagram.nodes()[index], layout.nodes[index]);
    svg.writeEndElement();
    return text;
}

} // namespace unknot
