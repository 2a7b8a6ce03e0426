#include "core/model/logging.h"

#include "core/model/text.h"

#include <QTime>

#include <iostream>

namespace unknot {

Q_LOGGING_CATEGORY(httpLog, "unknot.http", QtWarningMsg)
Q_LOGGING_CATEGORY(loginLog, "unknot.login", QtWarningMsg)
Q_LOGGING_CATEGORY(watchLog, "unknot.watch", QtWarningMsg)
Q_LOGGING_CATEGORY(dumpLog, "unknot.dump", QtWarningMsg)
Q_LOGGING_CATEGORY(runLog, "unknot.run", QtWarningMsg)

void logVerbosely() {
    QLoggingCategory::setFilterRules("unknot.*=true");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& message) {
        const QString line = QTime::currentTime().toString(Qt::ISODateWithMs) + ' ' + context.category + ": " +
                             printable(message) + '\n';
        std::cerr << line.toStdString();
    });
}

} // namespace unknot
