#include "core/model/files.h"

#include "core/model/error.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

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

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/unknot";
}

} // namespace unknot
