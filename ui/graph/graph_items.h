#pragma once

#include "core/reports/render/graph_layout.h"

#include <QGraphicsItem>
#include <QPen>

namespace unknot {

// The screen, SVG and PNG all draw through these items.

class NodeItem final : public QGraphicsItem {
public:
    NodeItem(Diagram::Node node, const QRectF& box, QString caption, bool isAbsent);
    static QSizeF sizeOf(const Diagram::Node& node);

    [[nodiscard]] const Diagram::Node& node() const { return m_node; }
    [[nodiscard]] const QString& caption() const { return m_caption; }
    [[nodiscard]] bool isAbsent() const { return m_isAbsent; }
    [[nodiscard]] bool standsFor(const ObjectId& id) const;
    [[nodiscard]] QRectF boundingRect() const override { return m_box.adjusted(-4, -4, 8, 8); }
    [[nodiscard]] QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintFrame(QPainter& painter) const;

    Diagram::Node m_node;
    QRectF m_box;
    QString m_caption;
    bool m_isAbsent;
};

class EdgeItem final : public QGraphicsItem {
public:
    EdgeItem(Diagram::Edge edge, GraphLayout::Edge route);
    static QSizeF labelSizeOf(const Diagram::Edge& edge);
    static QPen penOf(Diagram::EdgeStyle style);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    [[nodiscard]] QRectF labelBox() const;

    Diagram::Edge m_edge;
    GraphLayout::Edge m_route;
    QPainterPath m_path;
};

/// The frame around a top owner and all below it.
class GroupItem final : public QGraphicsItem {
public:
    GroupItem(ObjectId owner, const QRectF& box);

    [[nodiscard]] QRectF boundingRect() const override { return m_box; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    ObjectId m_owner;
    QRectF m_box;
};

/// Names a node in a sentence: "Pod rp-1" or "Pod ×12".
Text labelOf(const Diagram::Node& node);

/// The names as they fit into their boxes, each cut where it does not differ from the others of its kind.
std::vector<QString> captionsOf(const Diagram& diagram);

} // namespace unknot
