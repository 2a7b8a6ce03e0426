#include "ui/graph/graph_panel.h"

#include "ui/common/card.h"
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
        return Text::tr("skipped by the fix");
    case Diagram::EdgeStyle::Evidence:
        return Text::tr("evidence");
    }
    return {};
}

std::set<ObjectId> absentFrom(const Snapshot& snapshot, const Diagram& diagram) {
    std::set<ObjectId> absent;
    for (const Diagram::Node& node : diagram.nodes())
        if (const Store& store = snapshot.store(node.id.kind);
            node.members.empty() && node.style != Diagram::NodeStyle::New && !store.readIn.empty() &&
            snapshot.findObject(store.resource, store.resource.id(node.id.ns, {}).ns, node.id.name).isAbsent())
            absent.insert(node.id);
    return absent;
}

} // namespace

GraphPanel::GraphPanel(const Text& title)
    : m_listButton(makeIconButton("graphAsList", Glyph::List, Text::tr("Show as a list"), [] {})) {
    QLineEdit* search = makeSearchField("graphSearch", Text::tr("Find in the graph"));
    search->setMaximumWidth(200);
    QPushButton* more = makeIconButton("graphMenu", Glyph::More, Text::tr("More"), [] {});
    QLabel* heading = makeTitle(title);
    heading->setWordWrap(false);
    heading->setContentsMargins(6, 0, 0, 0);
    more->setMenu(makeMenu());
    m_listButton->setCheckable(true);
    m_stack->addWidget(m_view);
    m_stack->addWidget(m_list);
    m_stack->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_stack->addActions(more->menu()->actions());
    QBoxLayout* tools = row({heading,
                             {},
                             {search, 2},
                             makeIconButton("graphFit", Glyph::Fit, Text::tr("Fit"), [this] { m_view->fit(); }),
                             m_listButton,
                             more});
    tools->setSpacing(2);
    m_legend->setContentsMargins(6, 0, 0, 0);
    setLayout(column({card(column({tools, m_banner, m_slow, {m_stack, 1}, row({m_legend, {}})}))}));
    layout()->setContentsMargins({});

    connect(m_listButton, &QPushButton::toggled, this, [this](bool isList) {
        m_stack->setCurrentIndex(isList ? 1 : 0);
        if (!isList && std::exchange(m_isCancelled, false))
            refresh(true);
    });
    connect(search, &QLineEdit::textEdited, this, &GraphPanel::find);
    connect(m_view, &GraphView::selected, this, &GraphPanel::choose);
    connect(m_view, &GraphView::opened, this, &GraphPanel::opened);
    connect(m_list, &SentenceTree::chosen, this, [this](const QString& key) {
        if (const auto id = shownWithKey(key))
            choose(*id);
    });
    connect(m_list, &SentenceTree::opened, this, [this](const QString& key) {
        if (const auto id = shownWithKey(key); id && QGuiApplication::mouseButtons() == Qt::NoButton)
            Q_EMIT opened(*id);
    });
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &GraphPanel::offerToCancel);
    connect(m_view, &GraphView::layingOut, this, [this](bool isUnderWay) {
        if (!isUnderWay) {
            m_patience.stop();
            m_slow->hide();
        } else if (!m_patience.isActive()) {
            m_patience.start(std::chrono::seconds(1));
        }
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

std::optional<ObjectId> GraphPanel::shownWithKey(const QString& key) const {
    const auto node =
        std::ranges::find(m_shown.nodes(), key, [](const Diagram::Node& each) { return each.id.toString(); });
    return node == m_shown.nodes().end() ? std::nullopt : std::optional(node->id);
}

void GraphPanel::offerToCancel() {
    m_slow->say(Tone::Info, Text::tr("Still laying out %n object(s)…", nullptr, countOf(m_shown.nodes())),
                {{"cancelLayout", Text::tr("Cancel, and show the list"), [this] {
                      m_isCancelled = true;
                      m_view->setPicture({}, true);
                      m_listButton->setChecked(true);
                  }}});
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

void GraphPanel::setDiagram(const QString& key, std::shared_ptr<const Diagram> diagram, Setting setting) {
    m_setting = std::move(setting);
    const bool anew = std::exchange(m_key, key) != key;
    discardInBackground(std::exchange(m_whole, std::move(diagram)));
    if (anew) {
        m_unfolded.clear();
        m_focus.reset();
        select(std::nullopt);
        m_view->setPicture({}, true);
    }
    refresh(anew);
}

void GraphPanel::refresh(bool anew) {
    m_anewPending = m_anewPending || anew; // An update may overtake this one.
    m_arranging.start(
        [whole = m_whole, setting = m_setting, focus = m_focus, unfolded = m_unfolded](const std::stop_token&) {
            Picture picture{.diagram = (focus ? whole->around(*focus) : *whole).folded(unfolded),
                            .runsSideways = setting.runsSideways};
            if (setting.snapshot)
                picture.absent = absentFrom(*setting.snapshot, picture.diagram);
            if (!focus)
                for (const auto& each : setting.series)
                    picture.series.push_back(each->folded(unfolded));
            return picture;
        },
        [this](const Picture& picture) { showArranged(picture, std::exchange(m_anewPending, false)); },
        m_banner->reporter());
}

void GraphPanel::showArranged(const Picture& picture, bool anew) {
    const Diagram& shown = m_shown = picture.diagram;
    if (!m_isCancelled)
        m_view->setPicture(picture, anew);
    std::vector<Sentence> rows;
    rows.reserve(shown.nodes().size());
    for (const Diagram::Node& node : shown.nodes())
        rows.push_back({node.id.toString(), labelOf(node), node.note, glyphOf(node.id.kind)});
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
        QLabel* meaning = makeLabel("legend", meaningOf(style), Emphasis::Small);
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
