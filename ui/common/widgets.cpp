#include "ui/common/widgets.h"

#include "ui/look/console_style.h"

#include <QProgressBar>
#include <QScrollArea>

namespace unknot {

namespace {

QBoxLayout* fill(QBoxLayout* box, std::initializer_list<Cell> cells) {
    for (const Cell& cell : cells) {
        if (cell.widget != nullptr)
            box->addWidget(cell.widget, cell.stretch);
        else if (cell.layout != nullptr)
            box->addLayout(cell.layout, cell.stretch);
        else
            box->addStretch(1);
    }
    return box;
}

} // namespace

QLabel* makeLabel(const QString& objectName, const Text& text, Emphasis emphasis) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // A long name must not widen the window.
    label->setFont(fontOf(emphasis));
    const bool isMuted = emphasis == Emphasis::Muted || emphasis == Emphasis::Small || emphasis == Emphasis::Section;
    label->setForegroundRole(isMuted ? QPalette::PlaceholderText : QPalette::Text);
    setText(label, text);
    return label;
}

QString printableLines(const Text& text) {
    QStringList lines = text.translated().split('\n');
    for (QString& line : lines)
        line = printable(line.replace('\t', ' ').remove('\r'));
    lines.removeAll(QString());
    return lines.join(QChar::LineSeparator);
}

void setText(QLabel* label, const Text& text) {
    label->setText(printableLines(text));
}

QLabel* makeTitle(const Text& text) {
    QLabel* title = makeLabel("title", text, Emphasis::Strong);
    title->setContentsMargins(6, spacing::small, 0, 0);
    return title;
}

QString inertCaption(const Text& text) {
    return printable(text).replace('&', "&&");
}

QString inertToolTip(const Text& text) {
    return "<qt>" + printable(text).toHtmlEscaped() + "</qt>";
}

QPushButton* makeButton(const QString& objectName, const Text& caption, const std::function<void()>& onClick) {
    auto* button = new QPushButton(inertCaption(caption));
    button->setObjectName(objectName);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QPushButton* makePrimary(QPushButton* button, Tone tone) {
    button->setProperty(ConsoleStyle::fillProperty, static_cast<int>(tone));
    button->setFont(fontOf(Emphasis::Strong));
    button->update();
    return button;
}

QPushButton* withIcon(Glyph glyph, QPushButton* button) {
    button->setIcon(iconOf(glyph));
    return button;
}

QPushButton* makeIconButton(const QString& objectName, Glyph glyph, const Text& caption,
                            const std::function<void()>& onClick) {
    QPushButton* button = named(withIcon(glyph, makeButton(objectName, {}, onClick)), objectName, caption);
    button->setFlat(true);
    button->setToolTip(inertToolTip(caption));
    return button;
}

QLineEdit* makeSearchField(const QString& objectName, const Text& purpose) {
    QLineEdit* field = makeField(objectName, purpose);
    field->setTextMargins({});
    field->addAction(iconOf(Glyph::Search), QLineEdit::LeadingPosition);
    return field;
}

QLineEdit* makeField(const QString& objectName, const Text& purpose) {
    auto* field = named(new QLineEdit, objectName, purpose);
    field->setPlaceholderText(printable(purpose));
    field->setTextMargins(spacing::small, 0, 0, 0);
    return field;
}

QAction* addEntry(QMenu* menu, const QString& objectName, const Text& caption, const QKeySequence& shortcut,
                  const std::function<void()>& onTrigger) {
    QAction* action = menu->addAction(inertCaption(caption), shortcut, menu, onTrigger);
    action->setObjectName(objectName);
    return action;
}

QWidget* makeBusyBar() {
    auto* bar = named(new QProgressBar, "busy", Text::tr("Working"));
    bar->setRange(0, 0);
    bar->setFixedHeight(6);
    bar->setTextVisible(false);
    return bar;
}

QBoxLayout* row(std::initializer_list<Cell> cells) {
    return fill(new QHBoxLayout, cells);
}

QBoxLayout* column(std::initializer_list<Cell> cells) {
    return fill(new QVBoxLayout, cells);
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

QWidget* scrolling(QLayout* layout) {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(panel(layout));
    scroller->widget()->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    return scroller;
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater(); // Its own click may be what led here.
        }
    }
}

} // namespace unknot
