#include "ui/common/banner.h"

#include <QAccessible>
#include <QPainter>

namespace unknot {

namespace {

QString symbolOfTone(Tone tone) {
    switch (tone) {
    case Tone::Neutral:
        return {};
    case Tone::Info:
        return "i";
    case Tone::Good:
        return "✓";
    case Tone::Warning:
        return "!";
    case Tone::Bad:
        return "✗";
    }
    return {};
}

} // namespace

Banner::Banner(const QString& objectName) : m_message(makeLabel(objectName + "Text")) {
    setObjectName(objectName);
    m_symbol->setFixedWidth(fontMetrics().height());
    setLayout(row({m_symbol, {m_message, 1}, m_choices}));
    layout()->setContentsMargins(10, 5, 6, 5);
    hide();
}

void Banner::say(Tone tone, const Text& message, const std::vector<Choice>& choices) {
    const QString before = isHidden() ? QString() : m_message->text();
    m_tone = tone;
    m_symbol->setText(symbolOfTone(tone));
    setText(m_message, message);
    setVisible(!message.isEmpty());
    // A status is said again several times a second, and its buttons must stay under the pointer.
    QStringList wanted;
    for (const Choice& choice : choices)
        wanted << choice.objectName;
    if (std::exchange(m_shownChoices, wanted) == wanted && before == m_message->text())
        return;
    clearLayout(m_choices);
    for (const auto& [objectName, caption, onClick] : choices)
        m_choices->addWidget(makeButton(objectName, caption, onClick));
    setAccessibleName(m_message->text());
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    update();
}

void Banner::report(Tone tone, const Text& message) {
    say(tone, message, {{"dismiss", Text::tr("Close"), [this] { hide(); }}});
}

std::function<void(const Error&)> Banner::reporter() {
    return [this](const Error& error) { report(Tone::Bad, error.message()); };
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), washOf(m_tone));
    painter.fillRect(0, 0, 4, height(), inkOf(m_tone));
}

} // namespace unknot
