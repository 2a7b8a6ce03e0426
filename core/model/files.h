#pragma once

#include <QByteArray>
#include <QString>

namespace unknot {

/// The file's text as UTF-8, whichever Unicode encoding its byte-order mark names. Throws Error.
QByteArray readTextFile(const QString& path);

} // namespace unknot
