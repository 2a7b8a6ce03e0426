#pragma once

#include "core/views/history/history.h"

#include <QDeadlineTimer>
#include <QSystemTrayIcon>
#include <QTimer>

namespace unknot {

/// Tells the desktop of alarms. Those that come close together are a storm, which has one notification.
class Notifier : public QObject {
    Q_OBJECT
public:
    explicit Notifier(QIcon icon);
    ~Notifier() override;

    void tell(const QString& context, const std::vector<Alarm>& alarms);
    /// Of the alarms that are open, for the tray.
    void setCount(int count);

Q_SIGNALS:
    /// Both are empty for a click on the tray.
    void clicked(const QString& context, const QString& subject);

private Q_SLOTS:
    void noteAction(uint notification, const QString& action);

private:
    struct Told {
        QString context;
        Alarm alarm;
    };

    void send();
    void sendOverDBus(const QString& title, const QString& text);

    QIcon m_icon;
    QSystemTrayIcon m_tray;
    int m_count = -1;
    std::vector<Told> m_storm;
    QDeadlineTimer m_stormEnds;
    QTimer m_gathering;
    uint m_notification = 0; // Of this storm, once the desktop has answered.
    QMap<uint, Told> m_shown;
    QString m_bus; // The name of its own connection, which is made at the first alarm.
};

} // namespace unknot
