#pragma once

#include "ui/common/banner.h"
#include "ui/common/bar_chart.h"
#include "ui/common/data_table.h"
#include "ui/places/domain_panel.h"
#include "ui/places/place.h"

namespace unknot {

/// Each node or zone with its disks and groups, and what it would cost to be without it.
class NodesPlace final : public SurveyPlace {
public:
    NodesPlace(Source* source, Requests* requests);

    void select(const ObjectId& node);
    void focusFilter() { m_words->setFocus(); }

private:
    struct Surveyed;

    void survey(const std::shared_ptr<const ScannedSnapshot>& scanned) override;
    void filter();
    void showCurrent();
    void showChart();
    void evacuateCurrent();
    void askForLabel();
    [[nodiscard]] const std::map<QString, FailureDomain>& domains() const;

    std::shared_ptr<const Surveyed> m_shown;
    QPushButton* m_byNode = makeButton("byNode", Text::tr("Nodes"), [this] { filter(); });
    QPushButton* m_byZone = makeButton("byZone", Text::tr("Zones"), [this] { filter(); });
    QPushButton* m_evacuate = makeButton("evacuate", Text::tr("Evacuate this node…"), [this] { evacuateCurrent(); });
    QLineEdit* m_words = makeSearchField("nodeFilter", Text::tr("Filter by name or label=value"));
    Banner* m_doubts = new Banner("nodeDoubts");
    DataTable* m_table;
    DomainPanel* m_panel;
    BarChart* m_chart = new BarChart("quorumChart", Text::tr("Groups that would lose their majority"), Qt::Horizontal);
    QLabel* m_chartNote = makeLabel("quorumNote", {}, Emphasis::Small);
};

} // namespace unknot
