#pragma once

#include "ui/look/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>

#include <functional>

namespace unknot {

// Every widget that shows words is made or filled here, so that text from a cluster is never taken for markup.

QLabel* makeLabel(const QString& objectName, const Text& text = {}, Emphasis emphasis = Emphasis::Plain);
void setText(QLabel* label, const Text& text);
/// The heading of a card, in line with the rows below it.
QLabel* makeTitle(const Text& text);

/// As `printable`, but a line break stays one.
QString printableLines(const Text& text);
/// For buttons, tabs and menus, where "&" would mark a shortcut.
QString inertCaption(const Text& text);
QString inertToolTip(const Text& text);

QPushButton* makeButton(const QString& objectName, const Text& caption, const std::function<void()>& onClick);
/// Sets off the button that leads on. One that gives up a disk is Bad.
QPushButton* makePrimary(QPushButton* button, Tone tone = Tone::Info);
QPushButton* withIcon(Glyph glyph, QPushButton* button);
/// Its caption is its tooltip.
QPushButton* makeIconButton(const QString& objectName, Glyph glyph, const Text& caption,
                            const std::function<void()>& onClick);
QLineEdit* makeSearchField(const QString& objectName, const Text& purpose);
QLineEdit* makeField(const QString& objectName, const Text& purpose);
QAction* addEntry(QMenu* menu, const QString& objectName, const Text& caption, const QKeySequence& shortcut,
                  const std::function<void()>& onTrigger);
QWidget* makeBusyBar();

/// Names a widget for tests and for screen readers.
template <class Widget>
Widget* named(Widget* widget, const QString& objectName, const Text& purpose) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(purpose.translated());
    return widget;
}

/// Pages that fill whatever room they get. Asking each for the height of its wrapped text would stall every layout.
class Pages : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

/// One thing in a row or a column. An empty one is a stretch.
struct Cell {
    Cell() = default;
    Cell(QWidget* held, int share = 0) : widget(held), stretch(share) {}
    Cell(QLayout* held, int share = 0) : layout(held), stretch(share) {}
    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
QBoxLayout* row(std::initializer_list<Cell> cells);
QBoxLayout* column(std::initializer_list<Cell> cells);
/// A widget that is nothing but this layout.
QWidget* panel(QLayout* layout);
/// The same, for what can be taller than its room.
QWidget* scrolling(QLayout* layout);
void clearLayout(QLayout* layout);

} // namespace unknot
