#include "core/model/files.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"
#include "ui/common/console_application.h"

#include <QDir>
#include <QTemporaryDir>

namespace unknot {

void WindowTests::play(const QString& incident, const std::function<void(const QString&)>& scenario) {
    try {
        if (!incident.isEmpty()) {
            m_staged = incident + '-' + QString::number(QCoreApplication::applicationPid()) + '-' +
                       QString::number(++m_played);
            lab({"stage", incident, m_staged});
        }
        scenario(m_staged);
    } catch (const std::runtime_error& unmet) {
        QFAIL(unmet.what());
    }
}

void WindowTests::cleanup() {
    finishAllJobs();
    QCoreApplication::processEvents();
    finishAllJobs();
    QDir(dataFolder()).removeRecursively();
    if (!m_staged.isEmpty())
        lab({"clear", std::exchange(m_staged, {})});
}

} // namespace unknot

int main(int argc, char** argv) {
    // Neither the user's settings nor the user's keychain.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus").toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const unknot::ConsoleApplication application(argc, argv);
    if (!home.isValid() || !unknot::dataFolder().startsWith(home.path()))
        qFatal("These tests empty the data folder, and it is not a temporary one.");
    unknot::WindowTests tests;
    QStringList arguments = QCoreApplication::arguments();
    if (arguments.removeOne("--all-but")) {
        const QStringList left = std::exchange(arguments, arguments.first(1));
        const QMetaObject& all = unknot::WindowTests::staticMetaObject;
        for (int index = all.methodOffset(); index < all.methodCount(); ++index)
            if (const QString name = all.method(index).name(); name != "cleanup" && !left.contains(name))
                arguments << name;
    }
    return QTest::qExec(&tests, arguments);
}
