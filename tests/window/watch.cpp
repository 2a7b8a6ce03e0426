#include "core/reports/history/history_file.h"
#include "tests/window/console.h"
#include "tests/window/desktop.h"
#include "tests/window/window_tests.h"

#include <QWindow>

namespace unknot {

namespace {

/// Waits for longer than a storm lasts, so that a second one would be seen.
void expectOneNotification(const QString& words) {
    waitFor([] { return Desktop::notificationCount() > 0; }, "a notification with " + words, 120);
    QTest::qWait(11'000);
    const QStringList shown = Desktop::takeNotifications();
    expect(shown.size() == 1 && shown.first().contains(words), "For " + words + ", there are: " + shown.join('\n'));
}

void minimise(Console& console) {
    QTest::qWait(1000); // The window manager unmaps the window for a moment, as it takes it over.
    console.window.showMinimized();
    waitFor([&] { return !console.window.windowHandle()->isExposed(); }, "the window to be minimised");
}

void loseTheCache(const QString& ns) {
    const auto filesOn = [&](const QString& volume) { return lab({"files", ns}).count(volume); };
    const QString old = kubectl("get pvc data-cache-0 -o jsonpath={.spec.volumeName} -n " + ns);
    expect(filesOn(old) > 0, "The cache has no files");
    kubectl("scale sts/cache --replicas=0 -n " + ns);
    kubectl("wait --for=delete pod/cache-0 --timeout=60s -n " + ns);
    kubectl("delete pvc data-cache-0 -n " + ns);
    expectOneNotification("was erased");
    expect(filesOn(old) == 0, "The volume was not erased");
    kubectl("scale sts/cache --replicas=1 -n " + ns);
    expectOneNotification("cache-0 started without its data");
}

void compareDowntimeWithTheWrites(const QString& ns, const QString& node) {
    const History history = HistoryFile::all().at(0).load();
    const auto incident = std::ranges::find(history.followed, resources::nodes.id({}, node), &Incident::root);
    expect(incident != history.followed.end() && !incident->lasts(), "The node's incident is not over");
    const std::vector<WorkloadDowntime> downtimes = byWorkload(incident->downtimes, incident->ended);
    expect(downtimes.size() == 2, "Two workloads were down");
    for (const WorkloadDowntime& each : downtimes) {
        const double paused = lab({"longest-pause", ns, "data-" + each.pods.first()}).toDouble();
        const double told = std::chrono::duration<double>(each.total).count();
        const QString figures = QString("%1: the report has %2 s, and its writes paused for %3 s")
                                    .arg(each.pods.first(), QString::number(told), QString::number(paused));
        qInfo().noquote() << figures;
        // The margin is what a heartbeat each 4 s allows. A busy kubelet reports Ready a little after the first write.
        expect(each.margin == std::chrono::seconds(3) && told > paused - 3.5 && told < paused + 10, figures);
    }
}

} // namespace

void WindowTests::staysOnWatchWhileMinimised() {
    play("real-keepers", [](const QString& ns) {
        const QString node = ns + "-0.lab";
        {
            Console console(Launch{.namespaces = {ns}, .rules = RuleOptions{.unbindAfter = std::chrono::seconds(30)}});
            console.window.restoreTabs();
            console.clickRow("contexts", "lab");
            console.see("overview", "The history begins");
            console.see("diskOverview", "data-orders-0");
            const Desktop desktop; // Only now, since a window manager decides by itself which window is active.
            minimise(console);
            loseTheCache(ns);
            lab({"cut-power", node});
            waitFor([] { return Desktop::notificationCount() > 0; }, "the node's notification", 150);
            QCOMPARE(Desktop::notificationCount(), 1);
            QCOMPARE(console.window.windowTitle(), "(3) Unknot");
            Desktop::clickNotification();
            waitFor([&] { return console.window.windowHandle()->isExposed(); }, "the window to come back");
            console.see("headline", "Node " + node);
            console.keepPicture("node-down-live");
            console.click("snooze");
            console.see("quiet", "Snoozed until");
            QCOMPARE(console.window.windowTitle(), "(2) Unknot");

            fenceNode(console, ns, node);
            console.click("preview-queue");
            console.confirm(node, {"may-return", "no-replica"});
            console.see("queueResult", ns + "/search-0");
            console.see("incidentNowText", "the incident is over");
            console.keepPicture("queue-result");
            console.click("incidentReport");
            console.see("story", "Appendix: unbind");
            console.keepPicture("history-light");
            console.click("saveReport");
            console.chooseFile(qEnvironmentVariable("UNKNOT_SCREENSHOTS", dataFolder()) + '/' + ns + ".pdf");
            console.see("reportSavedText", "Saved");
        }
        finishAllJobs();
        compareDowntimeWithTheWrites(ns, node);

        Console console(Launch{.namespaces = {ns}});
        console.window.restoreTabs();
        console.clickRow("findings", "cache-0 started without its data");
        console.keepPicture("loss-light");
        console.click("acknowledge");
        waitFor([&] { return !console.textOf("findings").contains("started without"); }, "the loss to be acknowledged");
        console.see("tally", "1 claim lost its data");
        console.clickRow("findings", "Overview");
        console.see("diskOverview", "%");
        console.keepPicture("overview-live");
        console.click("toHistory");
        for (const QString& words : {QString("was erased"), QString("cache-0 started without its data"),
                                     "Node " + node + " stopped answering", QString("Unknot was not looking")})
            console.see("history", words);
    });
}

void WindowTests::restoresOnlyTheTabsThatWereLeftOpen() {
    play({}, [](const QString&) {
        {
            Console console(Launch{});
            console.window.restoreTabs();
            console.clickRow("examples", "deadlock");
            console.trigger("goStart");
            console.clickRow("contexts", "lab");
            console.see("connection", "Live");
            console.trigger("closeTab");
        }
        Console console(Launch{});
        console.window.restoreTabs();
        console.see("headline", "rp-1");
        QTest::qWait(1000);
        QCOMPARE(console.window.findChildren<SourcePage*>().size(), 1);
    });
}

} // namespace unknot
