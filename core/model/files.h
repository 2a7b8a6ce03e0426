#pragma once

#include "core/model/error.h"
#include "core/model/text.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <QJsonObject>
#include <functional>
#include <optional>

namespace unknot {

/// The most that a file of each sort may have, in MiB. Each is far above any real one.
namespace mebibytesOf {
constexpr qint64 smallFile = 16; // A kubeconfig, a key, a token or settings.
constexpr qint64 plan = 64;      // And one record of a report.
constexpr qint64 wholeReport = 512;
constexpr qint64 verifiedReport = 4096; // Which is read one record at a time.
} // namespace mebibytesOf

/// Hands on the file's text piece by piece as UTF-8, whichever Unicode encoding its byte-order mark names. Throws
/// Error, also if it is larger than the limit.
void readTextFile(const QString& path, qint64 mebibytes, const std::function<void(const QByteArray&)>& take);
QByteArray readTextFile(const QString& path, qint64 mebibytes = mebibytesOf::smallFile);
Error tooLarge(const Text& what, qint64 mebibytes);

/// The file is replaced only once all of it is written. Throws Error.
void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeJsonFile(const QString& path, const QJsonObject& json);

/// Where the settings and the audit trail live.
QString dataFolder();
/// Throws Error, which names the cause.
void makeDataFolder();

/// Why the file may be there and cannot be read. Qt takes a file in a closed folder for one that does not exist.
std::optional<Text> troubleReading(const QString& path);

} // namespace unknot
