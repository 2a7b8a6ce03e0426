#include "ui/history/notifier.h"

#include "ui/common/widgets.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QPainter>
#include <QUuid>

namespace unknot {

namespace {

using namespace std::chrono_literals;

constexpr Duration calmAfterStorm = 10s;
const QString service = "org.freedesktop.Notifications";
const QString servicePath = "/org/freedesktop/Notifications";

} // namespace

Notifier::Notifier(QIcon icon) : m_icon(std::move(icon)), m_bus(QUuid::createUuid().toString()) {
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(500ms);
    connect(&m_gathering, &QTimer::timeout, this, &Notifier::send);
    connect(&m_tray, &QSystemTrayIcon::activated, this, [this] { Q_EMIT clicked({}, {}); });
    connect(&m_tray, &QSystemTrayIcon::messageClicked, this, [this] {
        if (!m_storm.empty())
            Q_EMIT clicked(m_storm.front().context, m_storm.front().alarm.subject);
    });
}

Notifier::~Notifier() {
    QDBusConnection::disconnectFromBus(m_bus);
}

void Notifier::setCount(int count) {
    if (std::exchange(m_count, count) == count || !QSystemTrayIcon::isSystemTrayAvailable())
        return;
    QPixmap picture = m_icon.pixmap(64);
    if (count > 0) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect badge(20, 20, 44, 44);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fillOf(Tone::Bad));
        painter.drawEllipse(badge);
        QFont font = fontOf(Emphasis::Strong);
        font.setPixelSize(30);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(badge, Qt::AlignCenter, QString::number(std::min(count, 99)));
    }
    m_tray.setIcon(picture);
    m_tray.setToolTip(count > 0 ? Text::tr("Unknot: %n problem(s) {needs|need} you", nullptr, count).translated()
                                : QString("Unknot"));
    m_tray.show();
}

void Notifier::tell(const QString& context, const std::vector<Alarm>& alarms) {
    if (m_stormEnds.hasExpired()) {
        m_storm.clear();
        m_notification = 0;
    }
    m_stormEnds.setRemainingTime(calmAfterStorm);
    for (const Alarm& alarm : alarms)
        m_storm.push_back({context, alarm});
    if (!m_gathering.isActive())
        m_gathering.start();
}

void Notifier::send() {
    const auto& [context, first] = m_storm.front();
    Text title = Text::tr("%1: %2").with(context, first.title);
    Text text = first.text;
    if (m_storm.size() > 1) {
        QStringList titles;
        for (const Told& each : m_storm)
            titles << (each.context == context ? QString() : each.context + ": ") + each.alarm.title.translated();
        title = Text::tr("%1: %n new problem(s)", nullptr, countOf(m_storm)).with(context);
        text = someOf(titles);
    }
#ifdef Q_OS_LINUX // Many desktops have no tray, and Qt cannot replace a message that it has shown.
    sendOverDBus(printable(title), printable(text));
#else
    m_tray.showMessage(printable(title), printable(text), QSystemTrayIcon::Critical);
#endif
}

void Notifier::sendOverDBus(const QString& title, const QString& text) {
    QDBusConnection bus(m_bus);
    if (!bus.isConnected()) {
        QDBusConnection::disconnectFromBus(m_bus);
        bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_bus);
        bus.connect(service, servicePath, service, "ActionInvoked", this, SLOT(noteAction(uint, QString)));
    }
    constexpr uchar critical = 2; // It stays until the user has seen it.
    QDBusMessage call = QDBusMessage::createMethodCall(service, servicePath, service, "Notify");
    // The body may be markup.
    call << "Unknot" << m_notification << "unknot" << title << text.toHtmlEscaped()
         << QStringList{"default", Text::tr("Open").translated()}
         << QVariantMap{{"urgency", QVariant::fromValue(critical)}, {"desktop-entry", "unknot"}} << -1;
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer, first = m_storm.front()] {
        constexpr qsizetype mostRemembered = 100;
        if (const QDBusPendingReply<uint> reply = *answer; reply.isValid())
            m_shown[m_notification = reply.value()] = first;
        if (m_shown.size() > mostRemembered)
            m_shown.erase(m_shown.cbegin());
        answer->deleteLater();
    });
}

void Notifier::noteAction(uint notification, const QString& /*action*/) {
    if (const auto told = m_shown.constFind(notification); told != m_shown.cend())
        Q_EMIT clicked(told->context, told->alarm.subject);
}

} // namespace unknot
