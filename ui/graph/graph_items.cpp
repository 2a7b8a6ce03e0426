#include "ui/graph/graph_items.h"

#include "core/rules/waits/unbind_deadlock.h"
#include "ui/common/widgets.h"
#include "ui/look/console_style.h"

#include <QPainter>

namespace unknot {

namespace {

constexpr qreal widestName = 190;
constexpr qreal inset = 8;
constexpr qreal tile = 28;
constexpr qreal noteGlyph = 12;

Tone toneOfNode(Diagram::NodeStyle style) {
    switch (style) {
    case Diagram::NodeStyle::Plain:
        return Tone::Neutral;
    case Diagram::NodeStyle::Endangered:
        return Tone::Warning;
    case Diagram::NodeStyle::Hazard:
        return Tone::Bad;
    case Diagram::NodeStyle::New:
        return Tone::Good;
    }
    return {};
}

Text noteOf(const Diagram::Node& node) {
    return node.members.empty() || !node.note.isEmpty() ? node.note : Text::tr("folded");
}

/// Empty unless they then all differ.
QStringList cutShort(const QStringList& names, Qt::TextElideMode mode, qsizetype dropped) {
    const QFontMetricsF metrics(fontOf(Emphasis::Strong));
    QStringList cut;
    for (const QString& name : names)
        cut << (metrics.horizontalAdvance(name) <= widestName
                    ? name
                    : metrics.elidedText((dropped > 0 ? "…" : "") + name.mid(dropped), mode, widestName));
    return QSet<QString>(cut.begin(), cut.end()).size() == QSet<QString>(names.begin(), names.end()).size()
               ? cut
               : QStringList();
}

} // namespace

std::vector<QString> captionsOf(const Diagram& diagram) {
    std::map<Kind, QStringList> byKind;
    for (const Diagram::Node& node : diagram.nodes())
        byKind[node.id.kind] << printable(captionOf(node));
    for (auto& [kind, names] : byKind) {
        // A volume is known by the start of its UID.
        QStringList cut = cutShort(names, kind == resources::volumes.kind ? Qt::ElideRight : Qt::ElideMiddle, 0);
        for (qsizetype dropped = 0; cut.isEmpty() && dropped < names.front().size(); dropped += 4)
            cut = cutShort(names, Qt::ElideMiddle, dropped);
        names = cut.isEmpty() ? names : cut;
    }
    std::vector<QString> captions;
    captions.reserve(diagram.nodes().size());
    for (const Diagram::Node& node : diagram.nodes())
        captions.push_back(byKind[node.id.kind].takeFirst());
    return captions;
}

Text labelOf(const Diagram::Node& node) {
    return node.id.kind.name + ' ' + captionOf(node);
}

NodeItem::NodeItem(Diagram::Node node, const QRectF& box, QString caption, bool isAbsent)
    : m_node(std::move(node)), m_box(box), m_caption(std::move(caption)), m_isAbsent(isAbsent) {
    if (m_isAbsent && m_node.note.isEmpty())
        m_node.note = Text::tr("not there");
    setFlag(ItemIsSelectable);
    setZValue(1);
    setToolTip(inertToolTip(m_node.members.empty() ? Text(m_node.id.toString()) : Text::tr("Double-click to unfold")));
}

QSizeF NodeItem::sizeOf(const Diagram::Node& node) {
    const QFontMetricsF small(fontOf(Emphasis::Small));
    const QFontMetricsF strong(fontOf(Emphasis::Strong));
    const qreal words =
        std::max({strong.horizontalAdvance(printable(captionOf(node))), small.horizontalAdvance(node.id.kind.name),
                  small.horizontalAdvance(printable(noteOf(node))) + noteGlyph + spacing::small, 64.0});
    return {std::min(widestName, words) + tile + 3 * inset + 4,
            strong.height() + (noteOf(node).isEmpty() ? 1 : 2) * small.height() + 1.5 * inset};
}

QPainterPath NodeItem::shape() const {
    QPainterPath outline;
    outline.addRect(m_box.adjusted(0, 0, 4, 4)); // With the second box of a fold.
    return outline;
}

bool NodeItem::standsFor(const ObjectId& id) const {
    return m_node.id == id || std::ranges::count(m_node.members, id) > 0;
}

void NodeItem::paintFrame(QPainter& painter) const {
    const Tone tone = toneOfNode(m_node.style);
    const QColor line = tone == Tone::Neutral ? colourOf(Surface::Line).darker(110) : inkOf(tone);
    const bool isFix = m_node.id.kind == unbindKind;
    const qreal radius = isFix ? m_box.height() / 2 : cornerRadius + 2;
    if (isSelected())
        paintBox(painter, m_box.adjusted(-4, -4, 4, 4), Qt::transparent, inkOf(Tone::Info), 2, radius + 4);
    if (!m_node.members.empty())
        paintBox(painter, m_box.translated(4, 4), colourOf(Surface::Card), line, 1, radius);
    if (isFix) {
        paintBox(painter, m_box, fillOf(Tone::Info), Qt::transparent, 0, radius);
    } else if (m_isAbsent) {
        painter.setPen(QPen(inkOf(tone), 1.2, Qt::DashLine));
        painter.drawRoundedRect(m_box, radius, radius);
    } else {
        paintBox(painter, m_box, colourOf(Surface::Card), line, tone == Tone::Neutral ? 1 : 1.4, radius);
    }
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    paintFrame(*painter);
    const bool isFix = m_node.id.kind == unbindKind;
    const Tone tone = toneOfNode(m_node.style);
    const Tone tileTone = tone == Tone::Neutral && !m_isAbsent ? Tone::Info : tone;
    const auto ink = [isFix](const QColor& usual) { return isFix ? QColor(Qt::white) : usual; };
    const QRectF icon(m_box.left() + inset, m_box.center().y() - tile / 2, tile, tile);
    if (!isFix && !m_isAbsent)
        paintBox(*painter, icon, washOf(tileTone));
    paintGlyph(*painter, isFix ? Glyph::Fix : glyphOf(m_node.id.kind), icon.adjusted(5, 5, -5, -5),
               ink(inkOf(tileTone)));

    QRectF line(icon.right() + inset, m_box.top() + 0.75 * inset, m_box.right() - icon.right() - 1.5 * inset, 0);
    const auto write = [&](const Text& text, const QFont& font, const QColor& colour) {
        const QFontMetricsF metrics(font);
        line.setHeight(metrics.height());
        painter->setFont(font);
        painter->setPen(ink(colour));
        painter->drawText(line, Qt::AlignVCenter, metrics.elidedText(printable(text), Qt::ElideMiddle, line.width()));
        line.translate(0, line.height());
    };
    QFont name = fontOf(Emphasis::Strong);
    name.setStrikeOut(m_isAbsent);
    write(m_node.id.kind.name, fontOf(Emphasis::Small), inkOf(Tone::Neutral));
    write(m_caption, name, m_isAbsent ? inkOf(Tone::Neutral) : textColour());
    if (tone != Tone::Neutral && !isFix && !noteOf(m_node).isEmpty()) {
        paintGlyph(*painter, glyphOf(tone), QRectF(line.left(), line.top() + 1.5, noteGlyph, noteGlyph), inkOf(tone));
        line.setLeft(line.left() + noteGlyph + spacing::small);
    }
    write(noteOf(m_node), fontOf(Emphasis::Small), inkOf(tone));
}

GroupItem::GroupItem(ObjectId owner, const QRectF& box) : m_owner(std::move(owner)), m_box(box) {
    setZValue(-1);
}

void GroupItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    paintBox(*painter, m_box, colourOf(Surface::Page), colourOf(Surface::Line), 1, 2 * cornerRadius);
    const QRectF title = m_box.adjusted(1.5 * inset, inset, -inset, 0);
    painter->setFont(fontOf(Emphasis::Section));
    painter->setPen(inkOf(Tone::Neutral));
    painter->drawText(
        title, Qt::AlignTop,
        painter->fontMetrics().elidedText(printable(m_owner.label()), Qt::ElideMiddle, int(title.width())));
}

EdgeItem::EdgeItem(Diagram::Edge edge, GraphLayout::Edge route) : m_edge(std::move(edge)), m_route(std::move(route)) {
    const std::vector<QPointF>& points = m_route.curve;
    if (!points.empty())
        m_path.moveTo(points.front());
    for (size_t at = 1; at + 2 < points.size(); at += 3)
        m_path.cubicTo(points[at], points[at + 1], points[at + 2]);
}

QSizeF EdgeItem::labelSizeOf(const Diagram::Edge& edge) {
    const QFontMetricsF metrics(fontOf(Emphasis::Small));
    return {metrics.horizontalAdvance(printable(edge.label)) + 10, metrics.height()};
}

QPen EdgeItem::penOf(Diagram::EdgeStyle style) {
    using enum Diagram::EdgeStyle;
    const Tone tone = style == Cut                            ? Tone::Good
                      : style == Cycle || style == Endangered ? Tone::Bad
                      : style == Waits                        ? Tone::Warning
                                                              : Tone::Neutral;
    const bool dashed = style == Uses || style == Endangered;
    return {inkOf(tone),
            style == Cycle || style == Cut ? 2.0
            : style == Owns                ? 1.4
                                           : 1.0,
            style == Cut ? Qt::DotLine
            : dashed     ? Qt::DashLine
                         : Qt::SolidLine};
}

QRectF EdgeItem::labelBox() const {
    QRectF box({}, labelSizeOf(m_edge));
    box.moveCenter(m_route.labelCentre);
    return box;
}

QRectF EdgeItem::boundingRect() const {
    return m_path.boundingRect().adjusted(-12, -12, 12, 12) | labelBox();
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const QPen pen = penOf(m_edge.style);
    painter->strokePath(m_path, pen);
    painter->setPen(pen.color());
    painter->setBrush(pen.color());
    painter->drawPolygon(arrowheadOf(m_route).data(), 3);
    painter->setFont(fontOf(Emphasis::Small));
    painter->drawText(labelBox(), Qt::AlignCenter, printable(m_edge.label));
}

} // namespace unknot
