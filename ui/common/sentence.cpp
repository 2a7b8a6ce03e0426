#include "ui/common/sentence.h"

#include "ui/common/widgets.h"

#include <QPainter>
#include <QTextLayout>

namespace unknot {

namespace {

using Look = Sentence::Look;

/// Returns the bottom. The first line leaves room at its right.
qreal flowText(const Text& words, Emphasis emphasis, const QRectF& room, int reserved, QPainter* painter) {
    QTextLayout text(printableLines(words), fontOf(emphasis));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.setTextOption(wrapping);
    text.beginLayout();
    qreal top = room.top();
    for (QTextLine line; !text.text().isEmpty() && (line = text.createLine()).isValid(); top += line.height() + 1) {
        line.setLineWidth(std::max(40.0, room.width() - std::exchange(reserved, 0)));
        line.setPosition({room.left(), top});
    }
    text.endLayout();
    if (painter != nullptr)
        text.draw(painter, {});
    return top;
}

QString signOf(const Sentence& sentence) {
    static const std::map<Glyph, QString> signs{
        {Glyph::Check, "✓"}, {Glyph::Cross, "✗"}, {Glyph::Question, "?"}, {Glyph::Warning, "!"}, {Glyph::Arrow, "→"}};
    if (const auto found = sentence.glyph ? signs.find(*sentence.glyph) : signs.end(); found != signs.end())
        return found->second;
    return sentence.look == Look::Added ? "+" : sentence.look == Look::Removed ? "−" : "";
}

int flowCode(const Sentence& sentence, int width, QPainter* painter) {
    const Tone tone = sentence.look == Look::Added     ? Tone::Good
                      : sentence.look == Look::Removed ? Tone::Bad
                                                       : Tone::Neutral;
    const int left = sentence.look == Look::Code ? spacing::medium : spacing::medium + spacing::large;
    const QRectF room(left, 2, width - left - spacing::large, 0);
    const int height = qCeil(flowText(sentence.text, Emphasis::Code, room, 0, nullptr)) + 1;
    if (painter != nullptr) {
        painter->fillRect(0, 0, width - spacing::medium, height, washOf(tone));
        painter->setPen(tone == Tone::Neutral ? textColour() : inkOf(tone));
        flowText(signOf(sentence), Emphasis::Code, room.translated(-spacing::large, 0), 0, painter);
        flowText(sentence.text, Emphasis::Code, room, 0, painter);
    }
    return height;
}

} // namespace

Glyph glyphOf(Truth truth) {
    return truth == Truth::Holds ? Glyph::Check : truth == Truth::Fails ? Glyph::Cross : Glyph::Question;
}

QString spoken(const Sentence& sentence) {
    return printable(
               Text::join({signOf(sentence), sentence.heading, sentence.text, wordsOf(sentence.pills), sentence.aside},
                          " "))
        .simplified();
}

int flowSentence(const Sentence& sentence, int width, QPainter* painter) {
    if (sentence.look >= Look::Added)
        return flowCode(sentence, width, painter);
    const int padding = sentence.look == Look::Card ? spacing::medium : 6;
    const bool isSection = sentence.look == Look::Section;
    const bool hasHeading = !sentence.heading.isEmpty();
    const int left = padding + (sentence.glyph ? glyphSize + spacing::medium : 0);
    QRectF room(left, isSection ? spacing::large : padding, width - left - spacing::medium, 0);
    const QString aside = printable(sentence.aside);
    const int reserved =
        aside.isEmpty() ? 0 : QFontMetrics(fontOf(Emphasis::Small)).horizontalAdvance(aside) + spacing::medium;
    const int lineHeight = QFontMetrics(fontOf(Emphasis::Plain)).height();
    const auto usePen = [painter](const QColor& colour) {
        if (painter != nullptr)
            painter->setPen(colour);
    };
    if (painter != nullptr && sentence.glyph)
        paintGlyph(*painter, *sentence.glyph,
                   QRectF(padding, room.top() + (lineHeight - glyphSize) / 2.0, glyphSize, glyphSize),
                   inkOf(sentence.tone));
    // A heading that needs the whole width sends the aside a line down.
    const bool asideIsUp =
        !hasHeading || sentence.text.isEmpty() ||
        QFontMetrics(fontOf(Emphasis::Strong)).horizontalAdvance(printable(sentence.heading)) + reserved < room.width();
    const qreal top = room.top();
    usePen(textColour());
    room.moveTop(flowText(sentence.heading, Emphasis::Strong, room, asideIsUp ? reserved : 0, painter));
    if (painter != nullptr) {
        painter->setPen(inkOf(Tone::Neutral));
        painter->setFont(fontOf(Emphasis::Small));
        painter->drawText(QRectF(left, asideIsUp ? top : room.top(), room.width(), lineHeight),
                          Qt::AlignRight | Qt::AlignVCenter, aside);
    }
    usePen(hasHeading || isSection || (sentence.key.isEmpty() && !sentence.glyph) ? inkOf(Tone::Neutral)
                                                                                  : textColour());
    int bottom = qCeil(flowText(sentence.text, isSection ? Emphasis::Section : Emphasis::Plain, room,
                                hasHeading && asideIsUp ? 0 : reserved, painter));
    if (!sentence.pills.empty()) {
        if (painter != nullptr)
            paintPills(*painter, QRect(left, bottom + spacing::small, width - left, pillHeight()), sentence.pills);
        bottom += spacing::small + pillHeight() + 2;
    }
    return bottom + (isSection ? 2 : padding - 1);
}

} // namespace unknot
