#pragma once

#include "core/model/text.h"

#include <QApplication>
#include <QPointer>

namespace unknot {

/// Survives an exception in an event handler, since ending the program would cut off a fix that is running.
class ConsoleApplication : public QApplication {
    Q_OBJECT

public:
    ConsoleApplication(int& count, char** arguments);
    /// Waits for all jobs, whose threads cannot end once the application is gone.
    ~ConsoleApplication() override;

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    void handlerFailed(const unknot::Text& message);

private:
    QPointer<QObject> m_pressed; // The widget that got the last click.
};

} // namespace unknot
