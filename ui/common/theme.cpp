#include "ui/common/theme.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QPalette>
#include <QStyle>

namespace unknot {

namespace {

bool isDark() {
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2563eb));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x868b94));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x868b94));
    }
    return palette;
}

struct ToneColours {
    QRgb lightInk;
    QRgb darkInk;
    QRgb lightWash;
    QRgb darkWash;
};

ToneColours coloursOf(Tone tone) {
    switch (tone) {
    case Tone::Neutral:
        return {0x565c66, 0xaab0ba, 0xf2f3f5, 0x30343b};
    case Tone::Info:
        return {0x1d4ed8, 0x8ab4ff, 0xe3edff, 0x1f3050};
    case Tone::Good:
        return {0x166534, 0x6fdd8b, 0xe0f4e4, 0x1d3a26};
    case Tone::Warning:
        return {0x92400e, 0xf5c04e, 0xfff3d6, 0x453718};
    case Tone::Bad:
        return {0xb91c1c, 0xff8a80, 0xfde3e1, 0x4d2422};
    }
    return {};
}

} // namespace

void applyTheme(Theme theme) {
    static const QPalette system = QApplication::palette();
    if (theme != Theme::System)
        QApplication::setStyle("Fusion"); // Native styles ignore much of a palette.
    QApplication::setPalette(theme == Theme::System  ? system
                             : theme == Theme::Light ? paletteOf(QColor(0xf2f3f5), Qt::white, QColor(0x16181d))
                                                     : paletteOf(QColor(0x2b2e34), QColor(0x1c1e22), QColor(0xe8eaed)));
}

QColor inkOf(Tone tone) {
    return {isDark() ? coloursOf(tone).darkInk : coloursOf(tone).lightInk};
}

QColor washOf(Tone tone) {
    return {isDark() ? coloursOf(tone).darkWash : coloursOf(tone).lightWash};
}

Tone toneOf(Truth truth) {
    return truth == Truth::Holds ? Tone::Good : truth == Truth::Fails ? Tone::Bad : Tone::Warning;
}

QColor colourOfCluster(const QString& name, bool production) {
    const auto hash =
        static_cast<unsigned char>(QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).at(0));
    return production ? QColor(0xc62828) : QColor::fromHsv(60 + hash, 210, 125);
}

} // namespace unknot
