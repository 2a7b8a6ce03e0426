#pragma once

#include <QLocale>

namespace unknot {

/// Shows all text in this language from now on, as far as it is translated. JSON stays English.
void installTranslations(const QLocale& locale);

} // namespace unknot
