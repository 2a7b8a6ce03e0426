#pragma once

#include "core/model/diagram.h"

#include <QRectF>
#include <array>
#include <functional>
#include <stop_token>

namespace unknot {

/// Where the nodes and edges of a diagram go, in its order and in pixels.
struct GraphLayout {
    struct Edge {
        std::vector<QPointF> curve; // A start, then three points for each cubic Bézier piece.
        QPointF tip;
        QPointF labelCentre;
    };
    std::vector<QRectF> nodes;
    std::vector<Edge> edges;
    std::map<ObjectId, QRectF> groups; // Each has room for a title at its top.
};

struct GraphSizes {
    std::vector<QSizeF> nodes;
    std::vector<QSizeF> labels;
    bool runsSideways = false;
};

std::optional<Text> troubleWithGraphviz();

/// Runs Graphviz, which sees only numbers and never a cluster's text. Throws Error or Cancelled.
GraphLayout layOut(const Diagram& diagram, const GraphSizes& sizes, const std::stop_token& stop = {});

/// The three corners of an edge's arrowhead.
std::array<QPointF, 3> arrowheadOf(const GraphLayout::Edge& edge);

/// A node's name, or "×N" for a fold.
QString captionOf(const Diagram::Node& node);

/// The colours of `toSvg`, which are for white paper.
namespace paper {
inline const QString ink = "#1a1f2b";
inline const QString muted = "#566074";
inline const QString line = "#a9b2c3";
inline const QString good = "#1a7f37";
inline const QString bad = "#c62828";
inline const QString plainBox = "#f4f5f7";
inline const QString warningBox = "#fff3d6";
inline const QString badBox = "#fde3e1";
inline const QString goodBox = "#e0f4e4";
} // namespace paper

/// The diagram as SVG, for reports, which are also made where there is no display and no font. Throws Error.
QString toSvg(const Diagram& diagram);

} // namespace unknot
