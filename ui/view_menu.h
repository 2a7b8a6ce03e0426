#pragma once

#include "ui/common/banner.h"

#include <QMenuBar>

namespace unknot {

/// Applies the remembered theme and language. Call it before any widget is made.
void applyRememberedLook();

void addViewAndHelpMenus(QMenuBar* bar, Banner* banner, const std::function<void()>& openManual);

} // namespace unknot
