#include "ui/common/console_application.h"

#include "core/model/allocator.h"
#include "core/model/error.h"
#include "ui/common/job.h"
#include "ui/look/theme.h"

namespace unknot {

ConsoleApplication::ConsoleApplication(int& count, char** arguments) : QApplication(count, arguments) {
    shareMemoryAmongThreads(1);
    applyTheme(Theme::System);
}

ConsoleApplication::~ConsoleApplication() {
    finishAllJobs();
}

bool ConsoleApplication::notify(QObject* receiver, QEvent* event) {
    // The first click of a double-click can turn the page. The second must not land on whatever is there now.
    if (event->type() == QEvent::MouseButtonPress && receiver->isWidgetType() && event->spontaneous())
        m_pressed = receiver;
    if (event->type() == QEvent::MouseButtonDblClick && receiver->isWidgetType() && event->spontaneous() &&
        m_pressed != receiver)
        return true;
    try {
        return QApplication::notify(receiver, event);
    } catch (...) {
        Q_EMIT handlerFailed(messageOfCurrentException());
        return true;
    }
}

} // namespace unknot
