#include "ui/rail.h"

#include "ui/common/widgets.h"
#include "ui/look/console_style.h"

#include <QKeyEvent>
#include <QPainter>

namespace unknot {

namespace {

constexpr int narrowWidth = 54;
constexpr int wideWidth = 184;
constexpr int brandHeight = 52;
constexpr int buttonHeight = 34;
constexpr int iconRoom = narrowWidth - 2 * spacing::medium;

} // namespace

Text captionOf(Place place) {
    switch (place) {
    case Place::Clusters:
        return Text::tr("Clusters");
    case Place::Incidents:
        return Text::tr("Incidents");
    case Place::Ownership:
        return Text::tr("Ownership");
    case Place::Storage:
        return Text::tr("Storage");
    case Place::Nodes:
        return Text::tr("Nodes");
    case Place::History:
        return Text::tr("History");
    case Place::Audit:
        break;
    }
    return Text::tr("Audit");
}

RailButton::RailButton(const QString& objectName, Glyph glyph, const Text& caption)
    : m_glyph(glyph), m_caption(printable(caption)) {
    named(this, objectName, caption);
    setToolTip(inertToolTip(caption));
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void RailButton::setColour(const QColor& colour) {
    if (std::exchange(m_colour, colour) != colour)
        update();
}

void RailButton::setCount(int count, Tone tone) {
    m_count = count;
    m_tone = tone;
    setAccessibleDescription(count > 0 ? QString::number(count) : QString());
    update();
}

QSize RailButton::sizeHint() const {
    return {glyphSize, buttonHeight};
}

void RailButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void RailButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool isTab = m_colour.isValid();
    const QColor ink = !isEnabled() ? railTextColour().darker(150) : isChecked() ? QColor(Qt::white) : railTextColour();
    paintBox(painter, rect(),
             isChecked() && !isTab                          ? fillOf(Tone::Info)
             : isChecked() || (underMouse() && isEnabled()) ? colourOf(Surface::RailChosen)
                                                            : QColor(Qt::transparent),
             hasFocus() ? QColor(Qt::white) : QColor(Qt::transparent), 1.5);
    QRectF icon(0, 0, glyphSize + (isTab ? -2 : 2), glyphSize + (isTab ? -2 : 2));
    icon.moveCenter({std::min(iconRoom, width()) / 2.0, height() / 2.0});
    if (isTab)
        paintBox(painter, icon.adjusted(-4, -4, 4, 4), m_colour);
    paintGlyph(painter, m_glyph, icon, isTab ? QColor(Qt::white) : ink);
    QRect words = rect().adjusted(iconRoom, 0, -spacing::small, 0);
    if (m_count > 0) {
        const bool isNarrow = width() <= iconRoom;
        painter.setFont(fontOf(Emphasis::Section));
        QRect badge(0, 0, painter.fontMetrics().horizontalAdvance(QString::number(m_count)) + (isNarrow ? 8 : 12),
                    isNarrow ? 15 : 18);
        badge.moveTopRight(isNarrow ? rect().topRight()
                                    : QPoint(width() - spacing::medium, (height() - badge.height()) / 2));
        paintBox(painter, badge, fillOf(m_tone), Qt::transparent, 0, badge.height() / 2.0);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, QString::number(m_count));
        words.setRight(badge.left() - 2);
    }
    painter.setFont(fontOf(isChecked() ? Emphasis::Strong : Emphasis::Plain));
    painter.setPen(ink);
    if (words.width() > glyphSize)
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_caption, Qt::ElideMiddle, words.width()));
}

Rail::Rail() {
    named(this, "rail", Text::tr("Views"));
    QBoxLayout* all = column({});
    for (const auto& [place, name, glyph] : {std::tuple(Place::Clusters, "toClusters", Glyph::Clusters),
                                             {Place::Incidents, "toIncidents", Glyph::Incidents},
                                             {Place::Ownership, "toOwnership", Glyph::Ownership},
                                             {Place::Storage, "toStorage", Glyph::Storage},
                                             {Place::Nodes, "toNodes", Glyph::Nodes},
                                             {Place::History, "toHistory", Glyph::Clock},
                                             {Place::Audit, "toAudit", Glyph::Audit}}) {
        all->addWidget(m_places[place] = new RailButton(name, glyph, captionOf(place)));
        connect(m_places[place], &RailButton::clicked, this, [this, wanted = place] { Q_EMIT placeWanted(wanted); });
    }
    all->addSpacing(buttonHeight);
    all->addLayout(m_tabRows);
    all->addStretch();
    all->setSpacing(2);
    all->setContentsMargins(spacing::medium, brandHeight, spacing::medium, spacing::medium);
    setLayout(all);
    setNarrow(false);
}

RailButton* Rail::addTab(QWidget* page, const QString& name, Glyph glyph) {
    const Tab tab{new RailButton("tab-" + name, glyph, name),
                  new RailButton("close-" + name, Glyph::Close, Text::tr("Close %1").with(name))};
    tab.close->setFixedWidth(24);
    QBoxLayout* both = row({{tab.button, 1}, tab.close});
    both->setSpacing(0);
    QWidget* holder = panel(both);
    m_tabRows->addWidget(holder);
    m_tabs[page] = tab;
    connect(tab.button, &RailButton::clicked, this, [this, page] { Q_EMIT tabWanted(page); });
    connect(tab.close, &RailButton::clicked, this, [this, page] { Q_EMIT closeWanted(page); });
    connect(page, &QObject::destroyed, this, [this, page, holder] {
        m_tabs.erase(page);
        delete holder;
        update();
    });
    setNarrow(m_isNarrow);
    return tab.button;
}

void Rail::showCurrent(Place place, const QWidget* tab) {
    for (const auto& [each, button] : m_places) {
        button->setChecked(each == place);
        button->setEnabled(tab != nullptr || each == Place::Clusters || each == Place::Audit);
    }
    for (const auto& [page, each] : m_tabs)
        each.button->setChecked(page == tab);
}

void Rail::setNarrow(bool isNarrow) {
    m_isNarrow = isNarrow;
    setFixedWidth(isNarrow ? narrowWidth : wideWidth);
    for (const auto& [page, tab] : m_tabs)
        tab.close->setVisible(!isNarrow);
    update();
}

void Rail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colourOf(Surface::Rail));
    constexpr int logo = 26;
    windowIcon().paint(&painter, QRect((narrowWidth - logo) / 2, (brandHeight - logo) / 2, logo, logo));
    if (m_isNarrow)
        return;
    painter.setPen(Qt::white);
    painter.setFont(fontOf(Emphasis::Headline));
    painter.drawText(QRect(narrowWidth - spacing::medium, 0, width(), brandHeight), Qt::AlignVCenter, "Unknot");
    painter.setPen(railTextColour());
    painter.setFont(fontOf(Emphasis::Section));
    if (!m_tabs.empty())
        painter.drawText(2 * spacing::medium,
                         m_places.at(Place::Audit)->geometry().bottom() + buttonHeight - spacing::small,
                         Text::tr("Open tabs").translated());
}

} // namespace unknot
