#pragma once

#include <QProcess>

#include <list>

namespace unknot {

/// A session bus, a window manager and a notification daemon, all real, for as long as it lives.
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// The titles and texts of the notifications on the screen, which this closes.
    static QStringList takeNotifications();
    static int notificationCount();
    static void clickNotification();

private:
    void start(const QString& program, const QStringList& words);

    std::list<QProcess> m_programs;
};

} // namespace unknot
