#pragma once

#include "core/model/text.h"

#include <QWidget>

class QChartView;

namespace unknot {

/// A small stacked bar chart. Its figures are also its accessible description.
class BarChart : public QWidget {
public:
    struct Series {
        Text name;
        QList<qreal> values; // One for each category.
        bool hidden = false; // Only pushes the next one along, as in a timeline.
    };

    BarChart(const QString& objectName, Text title, Qt::Orientation bars);

    /// Shows with the next bars.
    void setTitle(Text title);
    void setBars(std::vector<Text> categories, std::vector<Series> series);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    QChartView* m_view;
    Text m_title;
    Qt::Orientation m_orientation;
    std::vector<Text> m_categories;
    std::vector<Series> m_series;
};

} // namespace unknot
