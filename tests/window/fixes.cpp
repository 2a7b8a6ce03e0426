#include "core/fixes/remedies/registry.h"
#include "core/model/files.h"
#include "core/reports/audit/recorder.h"
#include "core/reports/audit/trail.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

namespace unknot {

namespace {

QStringList uidsOf(const QString& kind, const QString& ns) {
    return kubectl("get " + kind + " -n " + ns + " --no-headers -o custom-columns=:metadata.name,:metadata.uid")
        .split('\n');
}

QStringList namesGoneFrom(const QStringList& before, const QStringList& after) {
    QStringList gone;
    for (const QString& line : before)
        if (!after.contains(line))
            gone << line.section(' ', 0, 0);
    return gone;
}

QString volumeOf(const QString& claim, const QString& ns) {
    return kubectl("get pvc " + claim + " -n " + ns + " -o jsonpath={.spec.volumeName}");
}

void awaitRunning(const QString& ns, int count) {
    waitFor([&] { return kubectl("get pods --no-headers -n " + ns).count("Running") == count; }, "running pods");
}

QString tokenOfBase(const QString& ns) {
    return lab({"token", ns, uidsOf("pods", ns).filter("-base-").first().section(' ', 0, 0)});
}

/// Reviews are answered but never stored, and dry runs store nothing.
qsizetype writesSoFar() {
    QStringList lines = QString::fromUtf8(readTextFile(qEnvironmentVariable("UNKNOT_LAB") + "/audit.log"))
                            .split('\n')
                            .filter("\"userAgent\":\"unknot/");
    lines.removeIf([](const QString& line) {
        return line.contains(QRegularExpression(R"re("verb":"(get|list|watch)","user"|dryRun=All|reviews","verb")re"));
    });
    return lines.size();
}

/// UNKNOT_SAMPLES names a folder in which to keep them.
void saveInAllFormats(Console& console, const QString& name) {
    const QTemporaryDir scratch;
    const QString stem = qEnvironmentVariable("UNKNOT_SAMPLES", scratch.path()) + '/' + name;
    console.click("showReport");
    console.see("verificationText", "Intact");
    console.keepPicture("audit-of-" + name);
    console.find<QTabWidget>("recordTabs")->setCurrentIndex(1);
    console.see("timeline", "1. Taking the Lease");
    QVERIFY(console.textOf("timeline").contains(". patch "));
    console.keepPicture("timeline-of-" + name);
    for (const auto& [ending, start] :
         std::map<QString, QByteArray>{{"json", "{"}, {"html", "<!DOCTYPE"}, {"md", "# Unknot"}, {"pdf", "%PDF"}}) {
        QFile::remove(stem + '.' + ending);
        console.click("saveReport");
        console.chooseFile(stem + '.' + ending);
        console.see("reportSavedText", "Saved " + stem + '.' + ending);
        expect(readTextFile(stem + '.' + ending).startsWith(start), ending + " report");
    }
    console.trigger("openReport");
    console.chooseFile(stem + ".json");
    console.see("verificationText", "ran 1 proof again");
}

} // namespace

void WindowTests::fixesTheDeadlock() {
    play("deadlock", [](const QString& ns) {
        const QStringList claims = uidsOf("pvc", ns);
        const QString oldVolume = volumeOf("cache-rp-1", ns);
        const qsizetype writes = writesSoFar();
        Console console(ns);
        console.see("adviceText", "Cause confirmed");
        console.boxes("Unbind");
        const GraphView* view = console.find<GraphView>("graph");
        // A scan of the first kinds can be drawn before the whole one is laid out.
        QTRY_COMPARE(std::ranges::count(view->diagram().nodes(), Diagram::NodeStyle::Endangered, &Diagram::Node::style),
                     3);
        const Diagram& drawn = view->diagram();
        QCOMPARE(std::ranges::count(drawn.edges(), Diagram::EdgeStyle::Cycle, &Diagram::Edge::style), 2);
        QCOMPARE(std::ranges::count(drawn.edges(), Diagram::EdgeStyle::Cut, &Diagram::Edge::style), 1);
        console.clickRow("proof", "It is bound to");
        console.see("facts", "spec.claimRef");
        console.find<QTabWidget>("inspector")->setCurrentIndex(1);
        console.see("yaml", "persistentVolumeReclaimPolicy: Delete");
        console.clickRow("proof", "finds no node");
        console.find<QTabWidget>("inspector")->setCurrentIndex(2);
        console.see("events", "FailedScheduling");
        console.click("preview-unbind");
        console.see("steps", "dry run passed");
        console.click("copyCommands");
        QVERIFY(QApplication::clipboard()->text().contains("delete persistentvolumeclaims/cache-rp-1"));
        QCOMPARE(writesSoFar(), writes);

        console.click("continue");
        console.see("confirmCluster", "Namespace " + ns);
        console.see("confirm", "Give up 1 disk");
        console.click("back");
        console.confirm("rp-1");
        console.see("resultTitle", "Done");
        console.see("runSteps", "✓ 1. ");
        console.see("runSteps", "✓ 2. ");
        awaitRunning(ns, 3);
        QVERIFY(writesSoFar() > writes);
        QCOMPARE(namesGoneFrom(claims, uidsOf("pvc", ns)), QStringList{"cache-rp-1"});
        QCOMPARE(kubectl("get pv " + oldVolume + " -o jsonpath={.spec.persistentVolumeReclaimPolicy}"), "Retain");
        QVERIFY(kubectl("get events -n " + ns + " --field-selector type=Warning,reason=PVCUnbinderGateExempted")
                    .contains("datadir-rp-1"));
        console.see("findings", "0 findings");
        saveInAllFormats(console, "unbind");
    });
}

void WindowTests::migratesSoThatTokensSurvive() {
    play("shared-account", [](const QString& ns) {
        const QStringList pods = uidsOf("pods", ns);
        Console console(ns);
        QVERIFY(console.boxes("ClusterRole ")
                    .contains("ServiceAccount simplyblock-storage-node-sa deleted with expansion"));
        console.click("preview-migrate");
        console.see("notes", "base keeps the present account");
        console.see("choiceCosts", "base 1, expansion 3");
        console.confirm(ns);
        console.see("resultTitle", "Done");
        QVERIFY2(!console.textOf("runSteps").contains("not sent"), qPrintable(console.textOf("runSteps")));
        const QStringList restarted = namesGoneFrom(pods, uidsOf("pods", ns));
        QCOMPARE(restarted.size(), 1);
        QCOMPARE(restarted.filter("-expansion-"), restarted);

        const QString token = tokenOfBase(ns);
        kubectl("delete storagenodeset expansion -n " + ns);
        kubectl("wait --for=delete serviceaccount/simplyblock-storage-node-sa-expansion -n " + ns);
        QCOMPARE(lab({"status-with", token}), "200");
        saveInAllFormats(console, "migration");
    });
}

void WindowTests::protectsAndLiftsTheProtection() {
    play("shared-account", [](const QString& ns) {
        Console console(ns);
        console.see("cost-migrate", "Restarts 1 pod once if base keeps");
        if (!kubectl("api-resources --api-group admissionregistration.k8s.io").contains("ValidatingAdmissionPolicy")) {
            QVERIFY(console.visible("preview-protect") == nullptr); // Kubernetes before 1.30.
            return;
        }
        console.see("outlook-protect", "Keeps working whatever the operator does");
        console.click("preview-protect");
        console.click("copyManifests");
        QVERIFY(QApplication::clipboard()->text().contains("kind: ValidatingAdmissionPolicyBinding"));
        console.confirm("simplyblock-storage-node-sa");
        console.see("resultTitle", "Done");
        kubectl("delete storagenodeset expansion -n " + ns);
        console.clickRow("findings", "Kept by its protection");
        console.click("preview-unprotect");
        console.confirm("simplyblock-storage-node-sa");
        console.see("resultTitle", "Done");
        QCOMPARE(lab({"status-with", tokenOfBase(ns)}), "200");
    });
}

void WindowTests::withoutTheMigrationTokensDieAndARestartHelps() {
    play("shared-account", [](const QString& ns) {
        Console console(ns);
        const QString token = tokenOfBase(ns);
        QTest::qWait(1000); // Timestamps count whole seconds.
        kubectl("delete storagenodeset expansion -n " + ns);
        kubectl("wait --for=delete serviceaccount/simplyblock-storage-node-sa -n " + ns);
        QCOMPARE(lab({"status-with", token}), "401");
        kubectl("label namespace " + ns + " lab/operator=old");
        console.clickRow("findings", "3 pods with a stale token");
        console.click("preview-restart");
        console.confirm(ns);
        console.see("resultTitle", "Done");
        QCOMPARE(lab({"status-with", tokenOfBase(ns)}), "200");
    });
}

void WindowTests::offersTheNextVictimByKeyboardAlone() {
    play("two-victims", [](const QString& ns) {
        Console console(Launch{.namespaces = {ns}, .rules = RuleOptions{.unbindAfter = {}}});
        const auto enterOn = [&](const QString& name) {
            waitFor([&] { return console.visible(name) != nullptr && console.visible(name)->isEnabled(); }, name);
            for (int presses = 0; QApplication::focusWidget() != console.visible(name); ++presses) {
                expect(presses < 40, name + " cannot be reached with Tab");
                console.press(Qt::Key_Tab);
            }
            console.press(Qt::Key_Return);
        };
        console.see("contexts", "lab");
        enterOn("contexts");
        for (const QString pod : {"rp-1", "rp-2"}) {
            console.see("headline", pod + " cannot start");
            enterOn("preview-unbind");
            enterOn("continue");
            QCOMPARE(console.find<QLineEdit>("reason")->text(), "");
            console.find<QLineEdit>("reason")->setText("the ticket of " + pod);
            console.press(Qt::Key_Space); // The replicas are unknown.
            console.press(Qt::Key_Tab);
            QTest::keyClicks(QApplication::focusWidget(), pod);
            console.press(Qt::Key_Return);
            console.see("resultTitle", "Done");
            if (pod == "rp-1") {
                console.see("nextStep", "rp-2");
                enterOn("back");
            }
        }
        awaitRunning(ns, 3);
    });
}

void WindowTests::reselectsANodeForEachClaim() {
    play("selected-node", [](const QString& ns) {
        Console console(ns);
        console.see("headline", "which is gone");
        console.keepPicture("selected-node");
        console.press(Qt::Key_P, Qt::ControlModifier);
        console.see("warnings", "This alone will not start rp-1");
        console.keepPicture("reselect");
        const QString first = console.textOf("summary").contains("cache-rp-1") ? "cache-rp-1" : "datadir-rp-1";
        const QString second = first == "cache-rp-1" ? "datadir-rp-1" : "cache-rp-1";
        console.confirm(first);
        console.see("resultTitle", "Done");
        console.click("nextStep");
        console.see("summary", second);
        console.confirm(second);
        console.see("outcomeText", "is bound");
        awaitRunning(ns, 2);
    });
}

void WindowTests::retiresFromWhatIf() {
    play("shared-account", [](const QString& ns) {
        const QStringList accounts = uidsOf("serviceaccounts", ns);
        Console console(ns);
        console.see("headline", "Deleting StorageNodeSet expansion would also delete");
        console.search("storagenodeset/expansion", Qt::Key_D);
        console.see("headline", "and breaks 4 objects");
        console.click("preview-retire");
        console.see("steps", "Spared: ");
        QVERIFY(
            console.textOf("steps").section("Spared: ", 1).section('\n', 0, 0).contains("simplyblock-storage-node-sa"));
        console.confirm("expansion");
        console.see("resultTitle", "Done");
        QCOMPARE(uidsOf("serviceaccounts", ns), accounts);
        QCOMPARE(uidsOf("storagenodesets", ns).size(), 1);
    });
}

void WindowTests::refusesAfterRecoveryThenUnbindsAndRestores() {
    play("sick-node", [](const QString& ns) {
        const QString node = ns + "-1.lab";
        const QString original = volumeOf("datadir-rp-1", ns);
        Console console(ns);
        console.click("preview-unbind");
        console.see("steps", "dry run passed");
        kubectl("label node " + node + " lab/kubelet-");
        awaitRunning(ns, 3);
        console.confirm("rp-1", {"may-return"});
        console.see("resultTitle", "Refused");
        QVERIFY(!console.textOf("runSteps").contains("✓"));
        QCOMPARE(volumeOf("datadir-rp-1", ns), original);

        kubectl("cordon " + node);
        // Its wait can take the next rp-1 for this one, and never end.
        kubectl("delete pod rp-1 --wait=false -n " + ns);
        waitFor([&] { return kubectl("get pods -n " + ns).contains("Pending"); }, "the next rp-1");
        console.clickRow("findings", "cause confirmed");
        console.click("preview-unbind");
        console.confirm("rp-1", {"may-return"});
        console.see("resultTitle", "Done");
        console.see("findings", "Retained volumes");
        kubectl("uncordon " + node);
        waitFor([&] { return kubectl("get node " + node + " -o jsonpath={.spec.taints}").isEmpty(); },
                "the taint to go");
        console.click("showReport");
        console.click("restore");
        console.confirm("rp-1", {"newer-writes"});
        console.see("resultTitle", "Done");
        QCOMPARE(volumeOf("datadir-rp-1", ns), original);
    });
}

void WindowTests::cancelsThenClearsMarks() {
    play("deadlock", [](const QString& ns) {
        kubectl("label namespace " + ns + " lab/provisioner=paused");
        Console console(ns);
        console.click("preview-unbind");
        console.click("continue");
        console.click("back");
        console.click("continue");
        console.type("typedName", "rp-1");
        console.click("accept-replicas-unknown");
        console.click("confirm");
        console.see("runSteps", "Waiting for claim");
        console.trigger("closeTab");
        console.see("closingText", "A fix is running");
        QVERIFY(!console.window.close());
        QVERIFY(!console.window.findChild<QWidget*>("options")->isEnabled());
        console.keepPicture("closing");
        console.click("cancelFix");
        console.see("outcomeText", "Cancelled. Some steps were carried out");
        QCOMPARE(kubectl("get leases -o name -n " + ns), "");

        kubectl("label namespace " + ns + " lab/provisioner-");
        console.clickRow("findings", "Leftover annotations");
        console.click("preview-clear-marks");
        console.confirm(ns);
        console.see("resultTitle", "Done");
        QVERIFY(!kubectl("get pv -o yaml -l lab/pool=" + ns).contains("pvc-unbinder"));
    });
}

void WindowTests::anOverrideEndsWithItsFix() {
    play("dead-node", [](const QString& ns) {
        Console console(ns);
        console.click("preview-unbind");
        console.see("steps", "dry run passed");
        console.click("showOptions");
        console.type("overrideReason", "scrapped");
        QVERIFY(console.visible("continue") == nullptr); // That plan was made under other options.
        const Source* source = console.window.findChild<Source*>();
        waitFor([&] { return source->scanned()->causes.front()->diagnosis->options.multiNodeOverride == "scrapped"; },
                "a new scan");
        console.click("preview-unbind");
        console.click("continue");
        console.see("confirmNotes", "overridden: scrapped");
        console.click("back");
        console.confirm("rp-1");
        console.see("resultTitle", "Done");
        QCOMPARE(console.find<QLineEdit>("overrideReason")->text(), "");
    });
}

void WindowTests::survivesForeignExceptionsDuringAFix() {
    play("shared-account", [](const QString& ns) {
        Console console(Launch{.namespaces = {ns}, .timeouts = {.settle = std::chrono::seconds(3)}});
        console.window.openContext({});
        console.click("preview-migrate");
        console.confirm(ns);
        console.see("progress", "Watching");

        QString told;
        Job job;
        job.start([](const std::stop_token&) { return std::vector<int>().at(0); }, [](int) {},
                  [&](const Error& error) { told = error.message().english(); });
        waitFor([&] { return told.startsWith("Internal error"); }, "the job's failure");
        QTimer::singleShot(0, &console.window, [] { throw std::logic_error("a bug in a slot"); });
        console.see("windowBannerText", "a bug in a slot");
        console.see("resultTitle", "Done");
    });
}

void WindowTests::offersAnInterruptedRun() {
    play("shared-account", [](const QString& ns) {
        // Records that their writer left without closing them, as a killed process does.
        const QString elsewhere = "https://another.test";
        for (const QString& server : {kubectl("config view -o jsonpath={.clusters[0].cluster.server}"), elsewhere})
            std::make_unique<Recorder>(
                Opening{.clusterName = "lab", .cluster = ClusterIdentity{server}, .request = {&migrate::remedy(), ns}})
                .reset();
        Console console(Launch{.timeouts = {.settle = {}}});
        console.click("finishRun");
        console.see("windowBannerText", "leads to " + elsewhere);
        console.trigger("goAudit");
        console.click("dismissRun");
        waitFor([] { return interruptedRuns(trail::outlines()).size() == 1; }, "the dismissal");
        console.see("interruptedText", interruptedRuns(trail::outlines()).front().id);
        console.see("interruptedText", "migrate " + ns);
        console.click("finishRun");
        console.confirm(ns);
        console.see("resultTitle", "Done");
        console.click("showReport");
        console.see("records", "Done");
        console.see("records", "Not finished");
        console.type("auditSearch", "done");
        QVERIFY(!console.textOf("records").contains("Not finished"));
        QVERIFY(console.visible("interrupted") == nullptr);
    });
}

} // namespace unknot
