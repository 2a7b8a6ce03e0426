#include "ui/places/nodes_place.h"

#include "core/fixes/remedies/evacuate/remedy.h"
#include "core/views/explore/standing.h"
#include "ui/common/card.h"
#include "ui/common/form_dialog.h"
#include "ui/common/remembered_splitter.h"

#include <QButtonGroup>

namespace unknot {

struct NodesPlace::Surveyed {
    std::shared_ptr<const Snapshot> snapshot;
    NodeSurvey survey;
    std::vector<TableRow> rows;
};

namespace {

enum DomainTag : unsigned { OfANode = 1, OfAZone = 2 };
const Kind zoneKind{{}, "Zone"};

TableRow rowOfDomain(const Snapshot& snapshot, const FailureDomain& domain, DomainTag tag) {
    const auto counted = [](size_t count) { return TableRow::Cell(QString::number(count), float(count)); };
    const Node& first = *domain.nodes.front();
    const auto ready = std::ranges::count(domain.nodes, "True", &Node::readyStatus);
    const Standing standing =
        tag == OfANode
            ? standingOf(snapshot, first)
            : Standing{Text::tr("%1 of %2 Ready").with(QString::number(ready), QString::number(domain.nodes.size())),
                       ready < countOf(domain.nodes)};
    const Tone tone = ready == 0 ? Tone::Bad : standing.isTroubled ? Tone::Warning : Tone::Good;
    double bytes = 0;
    for (const Volume* volume : domain.localDisks)
        bytes += volume->bytes();
    const QString disks = QString::number(domain.localDisks.size());
    std::vector<Labels> labels;
    std::ranges::transform(domain.nodes, std::back_inserter(labels), &Node::labels);
    return {tag == OfANode ? first.id : ObjectId{zoneKind, {}, domain.name},
            {{standing.words, -float(tone)},
             {domain.name},
             {zoneOf(first)},
             counted(domain.pods),
             {domain.localDisks.empty() ? disks : disks + " · " + sizeInWords(bytes), float(bytes)},
             counted(domain.shares.size()),
             counted(domain.majoritiesLost())},
            glyphOf(tone),
            tone,
            tag,
            labels};
}

} // namespace

NodesPlace::NodesPlace(Source* source, Requests* requests)
    : SurveyPlace(source, requests),
      m_table(new DataTable("nodeTable", Text::tr("Nodes"),
                            {Text::tr("Status"), Text::tr("Name"), Text::tr("Zone"), Text::tr("Pods"),
                             Text::tr("Local disks"), Text::tr("Groups"), Text::tr("Lose majority")})),
      m_panel(new DomainPanel(requests)) {
    auto* choice = new QButtonGroup(this);
    for (QPushButton* button : {m_byNode, m_byZone}) {
        button->setCheckable(true);
        choice->addButton(button);
    }
    m_byNode->setChecked(true);
    m_table->rankColumns(1, {2});
    m_words->setMaximumWidth(280);
    QPushButton* byLabel = makeButton("evacuateByLabel", Text::tr("Evacuate by label…"), [this] { askForLabel(); });
    QWidget* left = panel(column({{card(column({m_table})), 1}, card(column({m_chart, m_chartNote}))}));
    setLayout(column(
        {row({m_byNode, m_byZone, byLabel, {}, {m_words, 2}}),
         m_doubts,
         {rememberedSplitter("nodes", Qt::Horizontal, {{left, 760}, {card(column({{m_panel, 1}, m_evacuate})), 400}}),
          1}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_table);
    connect(m_words, &QLineEdit::textChanged, this, &NodesPlace::filter);
    connect(m_table, &DataTable::currentRowChanged, this, &NodesPlace::showCurrent);
    connect(m_table, &DataTable::opened, this, [this] { m_panel->setFocus(); });
    filter();
}

void NodesPlace::select(const ObjectId& node) {
    m_byNode->setChecked(true);
    m_words->clear();
    m_table->select(node);
    filter();
}

void NodesPlace::survey(const std::shared_ptr<const ScannedSnapshot>& scanned) {
    m_surveying.start(
        [snapshot = scanned->snapshot, rules = m_source->rules()](const std::stop_token&) {
            auto made = std::make_unique<Surveyed>(Surveyed{snapshot, surveyNodes(*snapshot, rules)});
            for (const auto& [name, node] : made->survey.nodes)
                made->rows.push_back(rowOfDomain(*snapshot, node, OfANode));
            for (const auto& [name, zone] : made->survey.zones)
                made->rows.push_back(rowOfDomain(*snapshot, zone, OfAZone));
            return endingInBackground<const Surveyed>(std::move(made));
        },
        [this](const std::shared_ptr<const Surveyed>& surveyed) {
            m_shown = surveyed;
            m_doubts->say(Tone::Warning, describeDoubts(surveyed->survey.doubts));
            m_byNode->setText(
                inertCaption(Text::join({Text::tr("Nodes"), QString::number(surveyed->survey.nodes.size())}, " · ")));
            m_byZone->setText(
                inertCaption(Text::join({Text::tr("Zones"), QString::number(surveyed->survey.zones.size())}, " · ")));
            m_table->setRows({surveyed, &surveyed->rows});
            showChart();
            catchUp();
        },
        m_doubts->reporter());
}

const std::map<QString, FailureDomain>& NodesPlace::domains() const {
    return m_byZone->isChecked() ? m_shown->survey.zones : m_shown->survey.nodes;
}

void NodesPlace::filter() {
    m_table->setFilter(m_byZone->isChecked() ? OfAZone : OfANode, m_words->text());
    if (m_shown)
        showChart();
}

void NodesPlace::showCurrent() {
    if (!m_shown)
        return;
    const auto found = domains().find(m_table->current().value_or(ObjectId()).name);
    m_evacuate->setVisible(found != domains().end());
    m_evacuate->setText(
        inertCaption(m_byZone->isChecked() ? Text::tr("Evacuate this zone…") : Text::tr("Evacuate this node…")));
    if (found == domains().end())
        m_panel->showNone();
    else
        m_panel->showDomain(m_shown->snapshot, found->second, m_byZone->isChecked());
}

void NodesPlace::evacuateCurrent() {
    if (!m_shown)
        return;
    const auto found = domains().find(m_table->current().value_or(ObjectId()).name);
    if (found == domains().end())
        return;
    QStringList names;
    std::ranges::transform(found->second.nodes, std::back_inserter(names), &Node::name);
    Q_EMIT m_requests->fix(evacuate::requestFor(names, m_source->rules()));
}

void NodesPlace::askForLabel() {
    QLineEdit* label = makeField("nodeLabel", Text::tr("A label of the nodes, such as pool=old"));
    openForm(this, Text::tr("Evacuate by label"), column({label}), [this, label] {
        PlanRequest request = evacuate::requestFor({}, m_source->rules());
        request.options.selector = Selector::parse(label->text());
        Q_EMIT m_requests->fix(request);
    });
}

void NodesPlace::showChart() {
    constexpr size_t mostBars = 6;
    constexpr size_t mostNamed = 5;
    std::vector<const FailureDomain*> worst;
    for (const auto& [name, domain] : domains())
        if (domain.majoritiesLost() > 0)
            worst.push_back(&domain);
    std::ranges::stable_sort(worst, std::greater{}, &FailureDomain::majoritiesLost);
    const size_t all = worst.size();
    worst.resize(std::min(all, mostBars));
    std::vector<Text> names;
    std::vector<BarChart::Series> series;
    std::map<ObjectId, size_t> indexes;
    for (const FailureDomain* domain : worst) {
        for (const Share& share : std::span(domain->shares).first(domain->majoritiesLost())) {
            const size_t index = std::min(indexes.try_emplace(share.group, indexes.size()).first->second, mostNamed);
            if (index == series.size())
                series.push_back(
                    {index == mostNamed ? Text::tr("others") : Text(share.group.ns + '/' + share.group.name),
                     QList<qreal>(countOf(worst))});
            ++series[index].values[countOf(names)];
        }
        names.emplace_back(domain->name);
    }
    m_chart->setBars(names, series);
    m_chart->setVisible(!names.empty());
    m_chart->setFixedHeight(70 +
                            std::max(countOf(names), countOf(series)) * (fontMetrics().height() + spacing::medium));
    const Text count =
        all == 0 ? Text::tr("Among the groups that were read, none would lose its majority if one of these failed.")
        : all > mostBars ? Text::tr("The worst %1 of %2.").with(QString::number(mostBars), QString::number(all))
                         : Text();
    setText(m_chartNote, Text::join({Text::tr("A group is a StatefulSet or an operator's cluster. This counts its "
                                              "Ready pods, and does not ask whether the application needs a majority."),
                                     count},
                                    " "));
}

} // namespace unknot
