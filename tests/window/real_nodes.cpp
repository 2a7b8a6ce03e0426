#include "tests/window/console.h"
#include "tests/window/window_tests.h"

namespace unknot {

namespace {

/// For each file on a disk, its volume, its name and its hash.
QStringList filesOf(const QString& ns) {
    return lab({"files", ns}).split('\n');
}

void awaitFiles(const QString& ns, int count) {
    waitFor([&] { return filesOf(ns).size() == count; }, "the pods to write their files");
}

void expectAllThere(const QStringList& files, const QString& ns) {
    const QStringList now = filesOf(ns);
    for (const QString& file : files)
        expect(now.contains(file), "This file is lost or has changed: " + file);
}

QString volumeOfClaim(const QString& claim, const QString& ns) {
    return kubectl("get pvc " + claim + " -n " + ns + " -o jsonpath={.spec.volumeName}");
}

} // namespace

void WindowTests::fixesTheDeadlockOnRealNodes() {
    play("real-deadlock", [](const QString& ns) {
        const QStringList files = filesOf(ns);
        const QString stuck = volumeOfClaim("cache-rp-1", ns);
        QCOMPARE(files.size(), 4);
        Console console(ns);
        console.click("preview-unbind");
        console.confirm("rp-1");
        console.see("resultTitle", "Done");
        awaitFiles(ns, 6);
        expectAllThere(files, ns);
        QCOMPARE(kubectl("get pv " + stuck + " -o jsonpath={.spec.persistentVolumeReclaimPolicy}"), "Retain");
    });
}

void WindowTests::bringsTheDataBackAfterAPowerCut() {
    play("real-databases", [](const QString& ns) {
        const QString node = ns + "-0.lab";
        const QStringList files = filesOf(ns);
        const QStringList pods{"orders-0", "search-0"};
        QCOMPARE(files.size(), 2);
        lab({"cut-power", node});

        Console console(ns);
        console.see("headline", "2 objects wait for Node " + node);
        fenceNode(console, ns, node);
        console.see("adviceText", "The cause is confirmed for 2 pods");
        console.click("preview-queue");
        console.confirm(node, {"may-return", "no-replica"});
        console.see("resultTitle", "Done");
        awaitFiles(ns, 4);
        expectAllThere(files, ns);
        const QStringList newerFiles = filesOf(ns);

        lab({"restore-power", node});
        console.click("next");
        console.click("preview-unfence");
        console.confirm(node);
        console.see("resultTitle", "Done");
        const auto confirmRestoring = [&](const QString& pod) {
            console.confirm(pod, {"newer-writes"});
            console.see("resultTitle", "Done");
            QCOMPARE(files.filter(volumeOfClaim("data-" + pod, ns)).size(), 1);
        };
        console.click("back");
        console.clickRow("findings", "Retained volumes");
        const QString offered = console.find<QPushButton>("preview-restore")->text();
        const qsizetype first = offered.contains(pods[0]) ? 0 : 1;
        QVERIFY(offered.contains(pods[first]));
        console.click("preview-restore");
        confirmRestoring(pods[first]);
        console.click("back");
        console.click("toStorage");
        console.click("retained");
        waitFor([&] { return !console.textOf("disks").contains("In use"); }, "only the retained volumes");
        console.clickRow("disks", "data-" + pods[1 - first]);
        console.click("diskRestore");
        confirmRestoring(pods[1 - first]);
        QCOMPARE(filesOf(ns), newerFiles);
    });
}

void WindowTests::growsAFullDisk() {
    play("small-real-disks", [](const QString& ns) {
        const auto startsOf = [&](const QString& pod) {
            return kubectl("get pod " + pod + " -n " + ns +
                           " -o jsonpath={.metadata.uid},{.status.containerStatuses[0].restartCount}");
        };
        const QStringList files = filesOf(ns).filter(" data ");
        const QStringList healthy{startsOf("db-0"), startsOf("db-2")};
        QCOMPARE(files.size(), 3);
        Console console(ns);
        lab({"fill", ns, "db-1"});
        console.see("headline", "data-db-1 is 100% full");
        console.press(Qt::Key_4, Qt::ControlModifier);
        console.click("nearlyFull");
        console.clickRow("disks", "100%");
        console.see("diskDetails", "Claim data-db-1 is 100% full");
        console.keepPicture("full-storage");
        console.click("diskGrow");
        console.see("summary", "grows 3 claims of StatefulSet db to 24Mi");
        console.click("back");

        lab({"fail-to-write", ns, "db-1"});
        console.clickRow("findings", "db-1");
        console.see("headline", "db-1 is down");
        console.see("headline", "100% full");
        console.keepPicture("full-disk");
        console.find<QTabWidget>("inspector")->setCurrentIndex(4);
        console.see("log", "No space left on device");
        console.keepPicture("full-log");

        console.click("preview-grow");
        console.see("summary", "db to 24Mi");
        console.type("parameter-size", "32 gigs");
        expect(!console.find("continue")->isEnabled(), "A size that was not previewed can be confirmed");
        console.click("previewTyped");
        console.see("refusalText", "is not a size");
        console.type("parameter-size", "32Mi");
        console.click("previewTyped");
        console.see("summary", "db to 32Mi");
        console.keepPicture("grow-preview");
        console.confirm("db");
        console.see("resultTitle", "Done");
        kubectl("wait --for=condition=Ready pod/db-1 --timeout=55s -n " + ns);
        expectAllThere(files, ns);
        QCOMPARE(QStringList({startsOf("db-0"), startsOf("db-2")}), healthy);

        kubectl("scale statefulset/db --replicas=4 -n " + ns);
        const auto sizes = [&] { return kubectl("get pvc -n " + ns + " -o jsonpath={..status.capacity.storage}"); };
        waitFor([&] { return sizes() == "32Mi 32Mi 32Mi 32Mi"; }, "a new replica of the new size");
    });
}

void WindowTests::movesAStuckPod() {
    play("real-cordoned-disk", [](const QString& ns) {
        Console console(ns);
        console.chooseMoverImage();
        console.see("adviceText", "a move keeps its data");
        console.keepPicture("move-offer");
        console.click("preview-move");
        console.see("summary", "with its data");
        console.keepPicture("move-preview");
        console.startFix("db-0");
        console.see("transfer", "/s");
        console.keepPicture("move-run-light");
        console.see("resultTitle", "Done", 120);
        console.see("incidentNowText", "By now the incident is over");
        console.keepPicture("move-done");
        waitFor([&] { return lab({"audit-ledgers", ns}).isEmpty(); }, "every write on the new disk");
    });
}

void WindowTests::evacuatesAPool() {
    play("real-old-pool", [](const QString& ns) {
        const auto membersDone = [](const Console& console) {
            return console.textOf("runMembers").count("is Ready on node");
        };
        {
            Console console(ns);
            console.chooseMoverImage();
            console.press(Qt::Key_5, Qt::ControlModifier);
            console.click("evacuateByLabel");
            console.type("nodeLabel", "lab/age=" + ns + "-old");
            console.click("formOk");
            console.see("summary", "The data of 6 members is moved");
            console.see("steps", ns + "/queue-2");
            console.keepPicture("evacuate-preview");
            console.startFix("3 nodes");
            waitFor([&] { return membersDone(console) >= 1; }, "a member to have moved", 180);
            console.see("runMembers", "Waiting for");
            console.keepPicture("evacuate-run-light");
            console.click("pause");
            console.see("resultTitle", "Paused", 120);
            console.click("previewAgain");
            console.startFix("3 nodes");
            console.see("runMembers", "Waiting for");
            console.press(Qt::Key_4, Qt::ControlModifier);
            console.see("disks", "data-db-0");
            QVERIFY(!console.window.close());
            console.click("cancelFix");
            waitFor([&] { return console.window.close(); }, "the window to close", 120);
        }
        Console console(ns);
        console.clickRow("findings", "Unfinished evacuation");
        console.click("preview-evacuate");
        console.see("summary", "is moved, and no disk is erased");
        console.type("parameter-parallel", "2");
        console.click("previewTyped");
        console.see("summary", "is moved, and no disk is erased");
        console.startFix("3 nodes");
        console.see("resultTitle", "Done", 400);
        console.see("outcomeText", "safe to terminate");
        waitFor([&] { return !console.textOf("findings").contains("not over yet"); }, "each incident to be over");
        console.keepPicture("evacuate-done");
        for (const QString& node :
             kubectl("get nodes -o jsonpath={..metadata.name} -l lab/age=" + ns + "-old").split(' '))
            lab({"cut-power", node});
        QCOMPARE(lab({"audit-ledgers", ns}), QString());
    });
}

} // namespace unknot
