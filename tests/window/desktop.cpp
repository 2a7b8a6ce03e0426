#include "tests/window/desktop.h"

#include "core/model/files.h"
#include "core/model/json.h"
#include "tests/window/console.h"

namespace unknot {

namespace {

QString dunstctl(const QStringList& words) {
    QProcess process;
    process.start("dunstctl", words);
    waitFor([&] { return process.state() == QProcess::NotRunning; }, "dunstctl");
    return process.exitCode() == 0 ? QString::fromUtf8(process.readAllStandardOutput()).trimmed() : QString();
}

} // namespace

Desktop::Desktop() {
    // A bus that starts no service by itself, at the address that the tests have in place of the user's.
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    const QString config = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus.conf";
    writeFileAtomically(config, [&](QIODevice& file) {
        file.write("<busconfig><type>session</type><listen>" + address.toUtf8() +
                   R"(</listen><policy context="default"><allow send_destination="*"/><allow receive_sender="*"/>)"
                   R"(<allow own="*"/></policy></busconfig>)");
    });
    start("dbus-daemon", {"--config-file", config, "--nofork"});
    waitFor([&] { return QFile::exists(address.section('=', 1)); }, "the session bus");
    const QString sign = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/openbox-runs";
    start("openbox", {"--sm-disable", "--startup", "touch " + sign});
    waitFor([&] { return QFile::remove(sign); }, "the window manager");
    start("dunst", {});
    waitFor([] { return dunstctl({"count", "displayed"}) == "0"; }, "the notification daemon");
}

Desktop::~Desktop() {
    for (; !m_programs.empty(); m_programs.pop_back()) {
        m_programs.back().terminate();
        m_programs.back().waitForFinished();
    }
}

void Desktop::start(const QString& program, const QStringList& words) {
    QProcess& process = m_programs.emplace_back();
    process.start(program, words);
    expect(process.waitForStarted(), program + " is not installed");
}

int Desktop::notificationCount() {
    return dunstctl({"count", "displayed"}).toInt() + dunstctl({"count", "waiting"}).toInt();
}

QStringList Desktop::takeNotifications() {
    const int count = notificationCount();
    dunstctl({"close-all"});
    const QJsonArray closed = QJsonDocument::fromJson(dunstctl({"history"}).toUtf8())["data"][0].toArray();
    QStringList texts;
    for (int index = 0; index < count; ++index)
        texts << closed[index]["summary"]["data"].toString() + " | " + closed[index]["body"]["data"].toString();
    return texts;
}

void Desktop::clickNotification() {
    dunstctl({"action", "0"});
}

} // namespace unknot
