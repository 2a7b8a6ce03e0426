#pragma once

#include <QStringList>

namespace unknot {

/// Of the command that these words name, else of those that they begin, else of all.
QString helpOn(const QStringList& words);

/// In roff.
QString manPage();
/// docs/reference/commands.md.
QString referencePage();

/// What can stand for the last of these words. None where the shell should offer files.
QStringList completionsOf(QStringList words);

} // namespace unknot
