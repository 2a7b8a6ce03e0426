#include "ui/common/console_application.h"

#include "core/model/error.h"

namespace unknot {

bool ConsoleApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        Q_EMIT handlerFailed(messageOfCurrentException());
        return true;
    }
}

} // namespace unknot
