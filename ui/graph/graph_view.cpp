#include "ui/graph/graph_view.h"

#include "core/model/files.h"
#include "ui/common/widgets.h"

#include <QSvgGenerator>
#include <QWheelEvent>

namespace unknot {

namespace {

/// One diagram with room for each box and label of any in the series.
std::pair<Diagram, GraphSizes> measure(const Picture& picture) {
    std::vector<Diagram> all = picture.series;
    all.push_back(picture.diagram);
    Diagram whole;
    std::map<ObjectId, QSizeF> boxes;
    std::map<std::pair<ObjectId, ObjectId>, QSizeF> labels;
    for (const Diagram& each : all) {
        whole.merge(each);
        for (const Diagram::Node& node : each.nodes())
            boxes[node.id] = boxes[node.id].expandedTo(NodeItem::sizeOf(node));
        for (const Diagram::Edge& edge : each.edges())
            labels[{edge.from, edge.to}] = labels[{edge.from, edge.to}].expandedTo(EdgeItem::labelSizeOf(edge));
    }
    GraphSizes sizes{.runsSideways = picture.runsSideways};
    for (const Diagram::Node& node : whole.nodes())
        sizes.nodes.push_back(boxes.at(node.id));
    for (const Diagram::Edge& edge : whole.edges())
        sizes.labels.push_back(labels.at({edge.from, edge.to}));
    return {whole, sizes};
}

} // namespace

GraphView::GraphView() {
    setFrameShape(NoFrame);
    named(this, "graph", Text::tr("Graph. The button \"Show as a list\" shows the same as text."));
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    connect(scene(), &QGraphicsScene::selectionChanged, this, [this] {
        const auto* item = m_quiet ? nullptr : dynamic_cast<NodeItem*>(scene()->selectedItems().value(0));
        if (item == nullptr)
            return;
        m_selection = item->node().id;
        Q_EMIT selected(item->node().id);
    });
}

GraphView::~GraphView() {
    scene()->disconnect(this); // It outlives these members, and still reports its selection.
}

bool GraphView::hasRoomFor(const Diagram& diagram) const {
    return std::ranges::all_of(diagram.nodes(),
                               [&](const Diagram::Node& node) {
                                   const auto box = m_boxes.find(node.id);
                                   return box != m_boxes.end() &&
                                          box->second.height() >= NodeItem::sizeOf(node).height() - 1;
                               }) &&
           std::ranges::all_of(diagram.edges(),
                               [&](const Diagram::Edge& edge) { return m_routes.contains({edge.from, edge.to}); });
}

void GraphView::setPicture(const Picture& picture, bool anew) {
    m_followsSize = m_followsSize || anew;
    if (picture.diagram.nodes().empty() || (!anew && hasRoomFor(picture.diagram))) {
        cancelLayout();
        m_picture = picture;
        return populate();
    }
    if (anew) { // The last topic's graph must not stand under this one's headline.
        m_picture = {};
        m_boxes.clear();
        populate();
    }
    const auto [whole, sizes] = measure(picture);
    Q_EMIT layingOut(true);
    m_layoutJob.start(
        [whole = whole, sizes = sizes](const std::stop_token& stop) { return layOut(whole, sizes, stop); },
        [this, picture, whole = whole](const GraphLayout& layout) {
            Q_EMIT layingOut(false);
            m_picture = picture;
            adopt(whole, layout);
        },
        [this](const Error& error) {
            Q_EMIT layingOut(false);
            Q_EMIT failed(error.message());
        });
}

void GraphView::cancelLayout() {
    m_layoutJob.drop();
    Q_EMIT layingOut(false);
}

void GraphView::adopt(const Diagram& whole, const GraphLayout& layout) {
    m_boxes.clear();
    m_routes.clear();
    m_groups = layout.groups;
    QRectF bounds;
    for (size_t index = 0; index < layout.nodes.size(); ++index)
        bounds |= m_boxes[whole.nodes()[index].id] = layout.nodes[index];
    for (size_t index = 0; index < layout.edges.size(); ++index) {
        const Diagram::Edge& edge = whole.edges()[index];
        bounds |= EdgeItem(edge, m_routes[{edge.from, edge.to}] = layout.edges[index]).boundingRect();
    }
    for (const auto& [owner, frame] : m_groups)
        bounds |= frame;
    populate();
    setSceneRect(bounds.adjusted(-8, -8, 8, 8));
    if (m_followsSize)
        fit();
}

void GraphView::populate() {
    m_quiet = true;
    scene()->clear();
    const std::vector<QString> captions = captionsOf(diagram());
    for (const Diagram::Node& node : diagram().nodes()) {
        auto* item = new NodeItem(node, m_boxes.at(node.id), captions.at(diagram().indexOf(node.id)),
                                  m_picture.absent.contains(node.id));
        scene()->addItem(item);
        item->setSelected(m_selection && item->standsFor(*m_selection));
    }
    for (const Diagram::Edge& edge : diagram().edges())
        scene()->addItem(new EdgeItem(edge, m_routes.at({edge.from, edge.to})));
    for (const auto& [owner, frame] : m_groups)
        if (diagram().contains(owner))
            scene()->addItem(new GroupItem(owner, frame));
    m_quiet = false;
}

std::vector<NodeItem*> GraphView::nodeItems() const {
    std::vector<NodeItem*> nodes;
    for (QGraphicsItem* item : scene()->items(Qt::AscendingOrder))
        if (auto* node = dynamic_cast<NodeItem*>(item))
            nodes.push_back(node);
    return nodes;
}

void GraphView::select(const std::optional<ObjectId>& id) {
    m_selection = id;
    m_quiet = true;
    for (NodeItem* item : nodeItems()) {
        item->setSelected(id && item->standsFor(*id));
        if (item->isSelected())
            ensureVisible(item, 4, 4);
    }
    m_quiet = false;
}

void GraphView::zoomBy(qreal factor) {
    m_followsSize = false;
    const qreal wanted = std::clamp(transform().m11() * factor, 0.1, 4.0);
    scale(wanted / transform().m11(), wanted / transform().m11());
}

void GraphView::fit() {
    // Small text is better than a part that is cut off. Only a graph that would be illegible has to scroll.
    constexpr qreal smallestLegible = 0.55;
    constexpr qreal comfortable = 0.72;
    m_followsSize = true;
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const qreal fitting = std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), 1.15});
    const qreal factor = fitting < smallestLegible ? comfortable : fitting;
    setTransform(QTransform::fromScale(factor, factor));
    if (fitting < smallestLegible) // It reads from its top, or its left.
        centerOn(m_picture.runsSideways ? sceneRect().left() : sceneRect().center().x(), sceneRect().top());
}

void GraphView::saveAs(const QString& path) {
    const QRectF area = scene()->itemsBoundingRect();
    if (area.isEmpty())
        throw Error(Text::tr("There is no graph to save."));
    const auto draw = [&](QPaintDevice& device, const QRect& target) {
        QPainter painter(&device);
        painter.setRenderHints(renderHints());
        painter.fillRect(target, palette().base());
        scene()->render(&painter, target, area);
    };
    writeFileAtomically(path, [&](QIODevice& file) {
        if (path.endsWith(".png", Qt::CaseInsensitive)) {
            QImage image((area.size() * 2).toSize(), QImage::Format_RGB32);
            image.setDotsPerMeterY(qRound(logicalDpiY() / 0.0254));
            draw(image, image.rect());
            if (!image.save(&file, "PNG"))
                throw Error(Text::tr("The graph is too big for a PNG. Save it as SVG."));
            return;
        }
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(logicalDpiY());
        svg.setViewBox(QRect({}, area.size().toSize()));
        draw(svg, svg.viewBox());
    });
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_followsSize)
        fit();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus)
        zoomBy(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
    else if (event->key() == Qt::Key_0)
        fit();
    else
        QGraphicsView::keyPressEvent(event);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto* item = dynamic_cast<NodeItem*>(itemAt(event->pos()));
    if (item == nullptr)
        return;
    if (const ObjectId id = item->node().id; item->node().members.empty())
        Q_EMIT opened(id);
    else
        Q_EMIT unfoldWanted(id);
}

} // namespace unknot
