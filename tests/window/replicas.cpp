#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QApplication>
#include <QClipboard>

namespace unknot {

void WindowTests::showsTheReplicasAndWhatIsLeft() {
    play("lost-broker", [](const QString& ns) {
        Console console(ns);
        console.click("preview-unbind");
        console.see("replicasText", "Safe to give up: 2 of Redpanda's 3 brokers are up");
        console.click("showMembers");
        console.see("members", "sees the controller, and 2 of 3 brokers up");
        console.see("byHand", "decommission 1 --force");
        console.keepPicture("replicas-safe");
        console.confirm("redpanda-1", {"may-return"});
        console.see("resultTitle", "Done");
        console.see("outcomeText", "stays empty until its old id is decommissioned");
        console.see("stepsLeft", "--context=lab");
        console.keepPicture("steps-left");
        console.click("copyCommand");
        QVERIFY(QApplication::clipboard()->text().endsWith("rpk redpanda admin brokers decommission 1 --force"));
    });
}

void WindowTests::asksBeforeLosingTheOnlyCopy() {
    play("lost-only-copy", [](const QString& ns) {
        Console console(ns);
        const auto needsTick = [&](const QString& code) {
            console.click("continue");
            console.type("typedName", "redpanda-1");
            console.click("accept-may-return");
            console.see("confirmMembers", "redpanda-2");
            console.keepPicture("confirm-" + code);
            expect(!console.find("confirm")->isEnabled(), code + " need not be accepted");
            console.click("accept-" + code);
            expect(console.find("confirm")->isEnabled(), "More than " + code + " must be accepted");
            console.click("cancel");
        };
        console.click("preview-unbind");
        console.see(
            "replicasText",
            "Data can be lost: there is no live majority of replicas for 1 partition on this disk: kafka/audit/0");
        needsTick("data-loss");

        console.click("showOptions");
        console.click("probes");
        console.click("showOptions");
        console.click("preview-unbind");
        console.see("replicasText", "switched off under Options");
        needsTick("replicas-unknown");
        console.click("showOptions");
        console.click("probes"); // It is remembered for the cluster.
    });
}

} // namespace unknot
