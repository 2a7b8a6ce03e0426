#pragma once

#include "ui/session/source_page.h"

namespace unknot {

/// The manual's page for what is on the screen, such as "disks". `tab` is null outside a tab.
QString manualPageFor(Place place, const SourcePage* tab);

/// In a window of its own, from the copy inside the program.
void showManual(QWidget* parent, const QString& page);

} // namespace unknot
