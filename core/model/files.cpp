#include "core/model/files.h"

#include "core/model/error.h"

#include <QFile>
#include <QTextStream>

namespace unknot {

QByteArray readTextFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Could not open %1: %2").with(path, file.errorString()));
    return QTextStream(&file).readAll().toUtf8();
}

} // namespace unknot
