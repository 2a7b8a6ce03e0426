#include "core/model/files.h"
#include "core/apply/preview.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/reports/records/verification.h"
#include "core/sources/dumps/examples.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"
#include "ui/audit/report_export.h"
#include "ui/session/last_findings.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTemporaryDir>

namespace unknot {

void WindowTests::exploresAnExample() {
    play({}, [](const QString&) {
        const QTemporaryDir folder;
        Console console(Launch{});
        console.clickRow("examples", "shared-account");
        QVERIFY(console.boxes("DaemonSet").contains("Pod ×3 would break"));
        console.type("graphSearch", "ds-base-");
        console.trigger("unfold");
        QCOMPARE(console.boxes("ds-base-").filter(QRegularExpression("^Pod .*would break")).size(), 3);
        console.type("graphSearch", "ClusterRole ");
        console.trigger("copyName");
        QCOMPARE(QApplication::clipboard()->text(), "simplyblock-storage-node-role");
        console.trigger("focusGraph");
        waitFor([&] { return console.boxes("ClusterRole ").size() == 2; }, "the neighbourhood");
        for (const QString name : {"graph.svg", "graph.png"}) {
            console.trigger("exportGraph");
            console.chooseFile(folder.filePath(name));
        }
        QVERIFY(readTextFile(folder.filePath("graph.svg")).contains("grants") &&
                !QImage(folder.filePath("graph.png")).isNull());
        console.click("graphAsList");
        console.see("graphList", "grants → ClusterRole");
        console.click("copyProof");
        QVERIFY(QApplication::clipboard()->text().contains("garbage collector deletes it"));
        console.click("preview-migrate");
        console.see("obstacleText", "made from a file");
        QVERIFY(!console.find("continue")->isEnabled());
        console.see("warningCount", "2 warnings");
        const QWidget* costs = console.find("choiceCosts");
        QVERIFY(costs->parentWidget()->rect().contains(costs->geometry()));
        console.click("back");
        console.type("search", "node-api");
        QVERIFY(!console.textOf("findings").contains("ServiceAccount"));

        console.trigger("saveSnapshot");
        console.chooseFile(folder.filePath("snapshot.json"));
        console.see("noticeText", "Saved");
        console.drop(folder.filePath("snapshot.json"));
        console.see("sourceName", "snapshot.json");
        console.see("findings", "2 findings");
        console.trigger("goStart");
        console.see("recent", "snapshot.json");
    });
}

void WindowTests::showsBadFilesAndMarkupAsText() {
    play({}, [](const QString&) {
        const QTemporaryDir folder;
        const auto save = [&](const QString& name, const QByteArray& content) {
            writeFileAtomically(folder.filePath(name), [&](QIODevice& file) { file.write(content); });
            return folder.filePath(name);
        };
        QByteArray dump = readTextFile(":/examples/deadlock.json");
        Console console(Launch{.kubeconfig = save("config", "a: [\n")});
        console.see("startProblemsText", "not valid YAML");
        console.window.openFiles({save("cut.json", dump.left(5000))});
        console.see("troubleText", "truncated");
        console.window.openFiles({save("markup.json", dump.replace("deadlock-0.internal", "<b>&x</b>\\\"];%1"))});
        console.see("headline", "node <b>&x</b>\"];%1,");
        QCOMPARE(console.find<QLabel>("headline")->textFormat(), Qt::PlainText);
        QVERIFY(console.boxes("Node").contains("Node <b>&x</b>\"];%1 occupied"));
        console.find<QTabWidget>("inspector")->setCurrentIndex(3);
        console.see("nodes", "is elsewhere");
    });
}

void WindowTests::aDiskThatIsNotMeasuredIsNoAllClear() {
    QCOMPARE(LastFindings().pills().front().tone, Tone::Good);
    const std::vector<Pill> pills = LastFindings{.unmeasuredClaims = 2}.pills();
    QCOMPARE(pills.size(), size_t(1));
    QCOMPARE(pills.front().tone, Tone::Neutral);
    QCOMPARE(pills.front().text.english(), "No findings, but 2 disks not measured");
}

void WindowTests::aPodThatIsDownIsNoAllClear() {
    play({}, [](const QString&) {
        const QTemporaryDir folder;
        writeFileAtomically(folder.filePath("pod.yaml"), [](QIODevice& file) {
            file.write("apiVersion: v1\nkind: Pod\nmetadata: {name: web, namespace: a, uid: u}\nspec: {nodeName: "
                       "n}\nstatus: {phase: Running}\n");
        });
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.window.openFiles({folder.filePath("pod.yaml")});
        console.see("podsDown", "1 pod down without a finding");
        QVERIFY(!console.textOf("tally").contains("No findings"));
        console.click("podsDown");
        console.keepPicture("pods-down");
        QTest::keyClick(console.find("overview"), Qt::Key_Return);
        console.see("headline", "web is down");
    });
}

void WindowTests::remembersTheFilesThatADumpLost() {
    play({}, [](const QString&) {
        const QTemporaryDir dump;
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::copy(":/examples/deadlock.json", dump.filePath("all.json")));
        writeFileAtomically(dump.filePath("failed.json"), [](QIODevice&) {});
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.window.openFiles({dump.path()});
        console.see("checkedInShort", "failed.json");
        console.trigger("saveSnapshot");
        console.chooseFile(elsewhere.filePath("snapshot.json"));
        console.see("noticeText", "Saved");
        console.window.openFiles({elsewhere.filePath("snapshot.json")});
        console.see("sourceName", "snapshot.json");
        console.see("checkedInShort", "failed.json");
    });
}

void WindowTests::aPdfOfSeveralRecordsHasNoBlankPage() {
    const Record record =
        Report::parse(readTextFile("../docs/reference/samples/unbind.json"), "sample").records.front();
    const QTemporaryDir scratch;
    const auto pagesOf = [&](const std::vector<Record>& records) {
        QFile pdf(scratch.filePath("report.pdf"));
        saveReport(records, [](const Record& whole) { return whole; }, pdf.fileName(), {});
        expect(pdf.open(QIODevice::ReadOnly), "the PDF");
        return pdf.readAll().count("/Type /Page\n");
    };
    const qsizetype ofOne = pagesOf({record});
    QVERIFY(ofOne > 1);
    QCOMPARE(pagesOf({record, record}), 1 + 2 * ofOne); // The first lists the records.
}

void WindowTests::reportsOnMoreRecordsThanItShows() {
    play({}, [](const QString&) {
        constexpr int count = 31;
        const Dump dump = examples().front().read();
        for (int number = 0; number < count; ++number)
            saveDiagnosis(dump.snapshot, "example", unbind::requestFor(resources::pods.id("deadlock", "rp-1"), {}), {});
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.trigger("goAudit");
        console.see("records", "rp-1");
        QVERIFY(!console.textOf("records").contains("✓")); // Nothing was fixed.
        console.click("reportAll");
        console.see("verificationText", "ran 31 proofs again");
        console.see("story", "This is the table of contents");
        const QTemporaryDir folder;
        console.click("saveReport");
        console.chooseFile(folder.filePath("all.json"));
        console.see("reportSavedText", "Saved");
        QCOMPARE(
            verify(Report::parse(readTextFile(folder.filePath("all.json"), mebibytesOf::wholeReport), {})).replayed,
            count);
    });
}

} // namespace unknot
