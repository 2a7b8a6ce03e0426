#include "core/model/files.h"

#include "core/model/error.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

#include <QJsonDocument>
#include <filesystem>

namespace unknot {

Error tooLarge(const Text& what, qint64 mebibytes) {
    return Error(Text::tr("%1 is larger than the limit of %2 MiB.").with(what, QString::number(mebibytes)));
}

void readTextFile(const QString& path, qint64 mebibytes, const std::function<void(const QByteArray&)>& take) {
    constexpr qint64 pieceLength = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Could not open %1: %2").with(path, file.errorString()));
    QTextStream stream(&file);
    for (qint64 length = 0; std::max(length, file.size()) <= mebibytes << 20;) { // A pipe has no size.
        QString piece = stream.read(pieceLength);
        if (piece.isEmpty())
            return;
        if (piece.back().isHighSurrogate())
            piece += stream.read(1);
        length += piece.size();
        take(piece.toUtf8());
    }
    throw tooLarge(path, mebibytes);
}

QByteArray readTextFile(const QString& path, qint64 mebibytes) {
    QByteArray text;
    readTextFile(path, mebibytes, [&](const QByteArray& piece) { text += piece; });
    return text;
}

void writeFileAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly))
        write(file);
    if (!file.isOpen() || !file.commit())
        throw Error(Text::tr("Could not write %1: %2").with(path, file.errorString()));
}

void writeJsonFile(const QString& path, const QJsonObject& json) {
    writeFileAtomically(path, [&](QIODevice& file) { file.write(QJsonDocument(json).toJson()); });
}

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/unknot";
}

void makeDataFolder() {
    std::error_code error;
    std::filesystem::create_directories(dataFolder().toStdU16String(), error);
    if (error)
        throw Error(Text::tr("The data folder %1 cannot be made: %2. Set HOME or XDG_DATA_HOME to a folder of yours.")
                        .with(dataFolder(), QString::fromStdString(error.message())));
}

std::optional<Text> troubleReading(const QString& path) {
    namespace fs = std::filesystem;
    const fs::path wanted = fs::absolute(path.toStdU16String());
    fs::path nearest = wanted;
    std::error_code error;
    while (fs::symlink_status(nearest, error).type() == fs::file_type::not_found && nearest.has_relative_path())
        nearest = nearest.parent_path();
    (void)fs::status(nearest, error); // It fails for a link into a disk that is not mounted.
    // Not by opening it: closing any descriptor of a file drops all of the process's locks on it, SQLite's too.
    if (!error && nearest == wanted && !QFileInfo(path).isReadable())
        error = std::make_error_code(std::errc::permission_denied);
    if (!error && nearest == wanted && QFileInfo(path).isDir())
        error = std::make_error_code(std::errc::is_a_directory);
    if (!error)
        return std::nullopt;
    return Text::tr("Could not open %1: %2").with(path, QString::fromStdString(error.message()));
}

} // namespace unknot
