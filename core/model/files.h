#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

namespace unknot {

/// The file's text as UTF-8, whichever Unicode encoding its byte-order mark names. Throws Error.
QByteArray readTextFile(const QString& path);

/// The file is replaced only once all of it is written. Throws Error.
void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write);

/// Where the settings and the audit trail live.
QString dataFolder();

} // namespace unknot
