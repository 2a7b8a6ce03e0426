#include "ui/fix/replica_widgets.h"

#include "core/reports/render/wording.h"
#include "ui/common/card.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>

namespace unknot {

namespace {

class Line final : public QWidget {
public:
    Line() { setFixedHeight(1); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), washOf(Tone::Neutral)); }
};

/// No tick: a Ready pod need not hold the data.
class ReadyLight final : public QWidget {
public:
    explicit ReadyLight(bool isReady) : m_isReady(isReady) { setFixedSize(glyphSize, glyphSize); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintGlyph(painter, m_isReady ? Glyph::Pod : Glyph::Warning, rect(),
                   inkOf(m_isReady ? Tone::Info : Tone::Warning));
    }

private:
    bool m_isReady;
};

} // namespace

Tone toneOf(ReplicaAnswer answer) {
    return answer == ReplicaAnswer::Safe ? Tone::Good : answer == ReplicaAnswer::Unsafe ? Tone::Bad : Tone::Warning;
}

MemberTable::MemberTable(const QString& objectName) {
    named(this, objectName, Text::tr("Members"));
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(spacing::large);
    m_grid->setVerticalSpacing(spacing::small);
}

void MemberTable::setMembers(const std::vector<ReplicaReport::Member>& members, size_t mostShown) {
    clearLayout(m_grid);
    int row = 0;
    const auto addRow = [&](const std::vector<Text>& cells, Emphasis ofFirst, Emphasis ofOthers) {
        for (int column = 0; column < countOf(cells); ++column) {
            QLabel* cell = makeLabel("cell", cells[static_cast<size_t>(column)], column == 0 ? ofFirst : ofOthers);
            const bool isLast = column + 1 == countOf(cells);
            cell->setWordWrap(isLast);
            m_grid->addWidget(cell, row, column + 1, Qt::AlignTop);
            m_grid->setColumnStretch(column + 1, isLast ? 1 : 0);
        }
        m_grid->addWidget(new Line, ++row, 0, 1, -1);
        ++row;
    };
    addRow(memberColumns(), Emphasis::Section, Emphasis::Section);
    for (const ReplicaReport::Member& member : std::span(members).first(std::min(members.size(), mostShown))) {
        m_grid->addWidget(new ReadyLight(member.isReady), row, 0, Qt::AlignTop);
        addRow(cellsOf(member), Emphasis::Strong, Emphasis::Plain);
    }
    if (members.size() > mostShown)
        m_grid->addWidget(
            makeLabel("cell", Text::tr("… and %1 more").with(QString::number(members.size() - mostShown))), row, 0, 1,
            -1);
    setVisible(!members.empty());
}

CommandList::CommandList(const QString& objectName) {
    named(this, objectName, Text::tr("Commands"));
    setLayout(column({}));
    layout()->setContentsMargins({});
}

void CommandList::setCommands(const std::vector<StepLeft>& steps, const QString& context) {
    clearLayout(layout());
    for (const StepLeft& step : steps) {
        const QString command = step.command.in(context);
        QLabel* line = makeLabel("command", command);
        line->setFont(fontOf(Emphasis::Code));
        QPushButton* copy = makeIconButton("copyCommand", Glyph::Copy, Text::tr("Copy"),
                                           [command] { QApplication::clipboard()->setText(command); });
        QWidget* entry = panel(column({makeLabel("purpose", step.text), card(row({{line, 1}, copy}), 6)}));
        layout()->addWidget(entry);
    }
    setVisible(!steps.empty());
}

} // namespace unknot
