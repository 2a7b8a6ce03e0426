#include "ui/graph/graph_panel.h"

#include "ui/common/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace unknot {

namespace {

class LineSample final : public QWidget {
public:
    explicit LineSample(Diagram::EdgeStyle style) : m_style(style) { setFixedSize(24, 12); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(EdgeItem::penOf(m_style));
        painter.drawLine(0, height() / 2, width(), height() / 2);
    }

private:
    Diagram::EdgeStyle m_style;
};

Text meaningOf(Diagram::EdgeStyle style) {
    switch (style) {
    case Diagram::EdgeStyle::Owns:
        return Text::tr("owns");
    case Diagram::EdgeStyle::Uses:
        return Text::tr("uses");
    case Diagram::EdgeStyle::Endangered:
        return Text::tr("would lose it");
    case Diagram::EdgeStyle::Waits:
        return Text::tr("waits for");
    case Diagram::EdgeStyle::Cycle:
        return Text::tr("deadlock");
    case Diagram::EdgeStyle::Cut:
        return Text::tr("the wait that the fix skips");
    case Diagram::EdgeStyle::Evidence:
        return Text::tr("evidence");
    }
    return {};
}

} // namespace

GraphPanel::GraphPanel() : m_listButton(makeButton("graphAsList", Text::tr("List"), [] {})) {
    QLineEdit* search = makeField("graphSearch", Text::tr("Find in the graph"));
    QPushButton* more = makeButton("graphMenu", Text::tr("More"), [] {});
    more->setMenu(makeMenu());
    m_listButton->setCheckable(true);
    m_stack->addWidget(m_view);
    m_stack->addWidget(m_list);
    m_stack->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_stack->addActions(more->menu()->actions());
    setLayout(column(
        {row({{search, 1}, makeButton("graphFit", Text::tr("Fit"), [this] { m_view->fit(); }), m_listButton, more}),
         m_banner,
         {m_stack, 1},
         row({m_legend, {}})}));
    layout()->setContentsMargins({});

    connect(m_listButton, &QPushButton::toggled, m_stack, &QStackedWidget::setCurrentIndex);
    connect(search, &QLineEdit::textEdited, this, &GraphPanel::find);
    connect(m_view, &GraphView::selected, this, &GraphPanel::choose);
    connect(m_list, &SentenceTree::chosen, this, [this](const QString& key) {
        if (const auto node =
                std::ranges::find(m_shown.nodes(), key, [](const Diagram::Node& each) { return each.id.toString(); });
            node != m_shown.nodes().end())
            choose(node->id);
    });
    connect(m_view, &GraphView::unfoldWanted, this, [this](const ObjectId& fold) {
        m_unfolded.insert(fold);
        refresh(false);
    });
    connect(m_view, &GraphView::failed, this, [this](const Text& cause) {
        m_banner->say(Tone::Warning, cause);
        m_listButton->setChecked(true);
    });
}

QMenu* GraphPanel::makeMenu() {
    auto* menu = new QMenu(this);
    addEntry(menu, "copyName", Text::tr("Copy the selected name"), {},
             [this] { QApplication::clipboard()->setText(m_selection.value_or(ObjectId()).name); });
    addEntry(menu, "focusGraph", Text::tr("Show only its neighbours"), {}, [this] {
        m_focus = m_selection;
        refresh(true);
    });
    addEntry(menu, "unfold", Text::tr("Unfold it"), {}, [this] {
        for (const Diagram::Node& node : m_shown.nodes())
            if (std::ranges::count(node.members, m_selection) > 0)
                m_unfolded.insert(node.id);
        refresh(false);
    });
    addEntry(menu, "wholeGraph", Text::tr("Show the whole graph, folded"), {}, [this] {
        m_focus.reset();
        m_unfolded.clear();
        refresh(true);
    });
    menu->addSeparator();
    addEntry(menu, "zoomIn", Text::tr("Zoom in (+)"), {}, [this] { m_view->zoomBy(1.25); });
    addEntry(menu, "zoomOut", Text::tr("Zoom out (-)"), {}, [this] { m_view->zoomBy(0.8); });
    addEntry(menu, "exportGraph", Text::tr("Save as SVG or PNG…"), {}, [this] {
        askForFileToSave(this, m_key, {"SVG (*.svg)", "PNG (*.png)"}, [this](const QString& path) {
            try {
                m_view->saveAs(path);
            } catch (const Error& error) {
                m_banner->report(Tone::Bad, error.message());
            }
        });
    });
    return menu;
}

void GraphPanel::setDiagram(const QString& key, std::shared_ptr<const Diagram> diagram) {
    const bool anew = std::exchange(m_key, key) != key;
    discardInBackground(std::exchange(m_whole, std::move(diagram)));
    if (anew) {
        m_unfolded.clear();
        m_focus.reset();
        select(std::nullopt);
        m_view->setDiagram({}, true);
    }
    refresh(anew);
}

void GraphPanel::refresh(bool anew) {
    m_anewPending = m_anewPending || anew; // An update may overtake this one.
    m_arranging.start([whole = m_whole, focus = m_focus, unfolded = m_unfolded](
                          const std::stop_token&) { return (focus ? whole->around(*focus) : *whole).folded(unfolded); },
                      [this](const Diagram& shown) { showArranged(shown, std::exchange(m_anewPending, false)); },
                      m_banner->reporter());
}

void GraphPanel::showArranged(const Diagram& shown, bool anew) {
    m_shown = shown;
    m_view->setDiagram(shown, anew);
    std::vector<Sentence> rows;
    rows.reserve(shown.nodes().size());
    for (const Diagram::Node& node : shown.nodes())
        rows.push_back({node.id.toString(), labelOf(node), node.note});
    std::set<Diagram::EdgeStyle> styles;
    for (const Diagram::Edge& edge : shown.edges()) {
        rows[shown.indexOf(edge.from)].children.push_back(
            {.text = Text::join({edge.label, labelOf(shown.nodes()[shown.indexOf(edge.to)])}, " → ")});
        styles.insert(edge.style);
    }
    m_list->setSentences(rows);
    if (std::exchange(m_legendStyles, styles) == styles)
        return;
    clearLayout(m_legend);
    for (const Diagram::EdgeStyle style : styles) {
        QLabel* meaning = makeLabel("legend", meaningOf(style));
        meaning->setWordWrap(false);
        m_legend->addWidget(new LineSample(style));
        m_legend->addWidget(meaning);
    }
}

void GraphPanel::select(const std::optional<ObjectId>& id) {
    m_selection = id;
    m_view->select(id);
    m_list->selectKey(id ? id->toString() : QString());
}

void GraphPanel::choose(const ObjectId& id) {
    select(id);
    Q_EMIT selected(id);
}

void GraphPanel::find(const QString& words) {
    const auto found = std::ranges::find_if(m_whole->nodes(), [&](const Diagram::Node& node) {
        return node.id.label().contains(words, Qt::CaseInsensitive);
    });
    if (!words.isEmpty() && found != m_whole->nodes().end())
        choose(found->id);
}

} // namespace unknot
