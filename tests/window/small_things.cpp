#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QProcess>
#include <QWindow>

namespace unknot {

void WindowTests::helpOpensThePageForTheScreen() {
    play({}, [](const QString&) {
        Console console(Launch{});
        console.clickRow("examples", "silent-node");
        console.boxes("Node");
        for (const auto& [place, page] : {std::pair("toIncidents", "dead-node.md"),
                                          {"toStorage", "disks.md"},
                                          {"toNodes", "moving.md"},
                                          {"toOwnership", "window.md"},
                                          {"toHistory", "post-mortem.md"},
                                          {"toClusters", "connecting.md"}}) {
            console.click(place);
            console.trigger("manualEntry");
            const auto* manual = console.find<QTextBrowser>("manual");
            QCOMPARE(manual->source().fileName(), page);
            QVERIFY(manual->toPlainText().size() > 1000);
        }
        QTest::qWait(100);
        if (const QString folder = qEnvironmentVariable("UNKNOT_SCREENSHOTS"); !folder.isEmpty())
            QVERIFY(console.find("manualWindow")->grab().save(folder + "/manual.png"));

        QProcess program;
        QProcessEnvironment withoutDisplay = QProcessEnvironment::systemEnvironment();
        withoutDisplay.remove("DISPLAY");
        program.setProcessEnvironment(withoutDisplay);
        program.start(QCoreApplication::applicationDirPath() + "/unknot", {"--help"});
        QVERIFY(program.waitForFinished());
        QVERIFY(program.exitCode() == 0 && program.readAllStandardOutput().contains("--context"));
    });
}

void WindowTests::aFilterLeavesNoUnlistedRecordOpen() {
    play({}, [](const QString&) {
        Console console(Launch{});
        console.clickRow("examples", "deadlock");
        console.click("saveDiagnosis");
        console.see("topicNoticeText", "Saved");
        console.click("toAudit");
        console.find("saveReport");
        console.type("auditSearch", "nothing has this");
        QVERIFY(console.visible("saveReport") == nullptr && console.textOf("story").isEmpty());
    });
}

void WindowTests::theSecondClickOfADoubleClickStaysOnItsPage() {
    play({}, [](const QString&) {
        Console console(Launch{});
        const QWidget* examples = console.find("examples");
        const QPoint row = examples->mapTo(&console.window, QPoint(40, 16));
        class PressCounter : public QObject {
        public:
            int count = 0;
            bool eventFilter(QObject* receiver, QEvent* event) override {
                count += receiver->isWidgetType() && event->type() == QEvent::MouseButtonDblClick ? 1 : 0;
                return false;
            }
        } secondClicks;
        QCoreApplication::instance()->installEventFilter(&secondClicks);
        QTest::mouseDClick(console.window.windowHandle(), Qt::LeftButton, {}, row);
        console.find("findings");
        QCOMPARE(secondClicks.count, 0);
    });
}

void WindowTests::aNodeIsFoundByItsLabel() {
    play({}, [](const QString&) {
        Console console(Launch{});
        console.clickRow("examples", "silent-node");
        console.boxes("Node");
        console.click("toNodes");
        console.see("nodeTable", "silent-node-1");
        console.type("nodeFilter", "kubernetes.io/hostname=silent-node-0");
        waitFor([&] { return !console.textOf("nodeTable").contains("silent-node-1"); }, "the filter");
        console.see("nodeTable", "silent-node-0");
    });
}

} // namespace unknot
