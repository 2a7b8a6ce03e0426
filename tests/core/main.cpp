#include "core/model/files.h"
#include "tests/core/core_tests.h"
#include "tests/core/suite.h"

#include <QTemporaryDir>

/// A first argument that names a test class runs only that one, with the rest as Qt Test's own arguments.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const QCoreApplication application(argc, argv);
    if (!home.isValid() || !unknot::dataFolder().startsWith(home.path()))
        qFatal("These tests empty the data folder, and it is not a temporary one.");

    const unknot::Suite<unknot::CoreTests> readersAndProperties;
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith("Tests") ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& make : unknot::suites()) {
        const std::unique_ptr<QObject> tests = make();
        if (!only.isEmpty() && tests->metaObject()->className() != "unknot::" + only)
            continue;
        ++ran;
        failed += QTest::qExec(tests.get(), arguments);
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}
