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

QByteArray readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Could not open %1: %2").with(path, file.errorString()));
    return QTextStream(&file).readAll().toUtf8();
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
