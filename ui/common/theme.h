#pragma once

#include "core/model/link.h"

#include <QColor>

namespace unknot {

enum class Tone { Neutral, Info, Good, Warning, Bad };
enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

/// For text and lines, readable on the current palette.
QColor inkOf(Tone tone);
/// For backgrounds behind ordinary text.
QColor washOf(Tone tone);
Tone toneOf(Truth truth);

/// The same for a name every time, so that a glance tells clusters apart. Red is kept for production.
QColor colourOfCluster(const QString& name, bool production);

} // namespace unknot
