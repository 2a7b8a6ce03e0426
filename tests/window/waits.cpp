#include "tests/window/console.h"
#include "tests/window/window_tests.h"

namespace unknot {

namespace {

QStringList volumesOf(const QString& ns) {
    return kubectl("get pvc -n " + ns + " -o jsonpath={.items[*].spec.volumeName}").split(' ');
}

void awaitPods(const QString& ns, const QString& phase, int count) {
    waitFor([&] { return kubectl("get pods --no-headers -n " + ns).count(phase) == count; }, phase + " pods");
}

} // namespace

void fenceNode(Console& console, const QString& ns, const QString& node) {
    console.click("preview-fence");
    if (kubectl("get --raw /version").contains("v1.25.")) {
        console.see("refusalText", "ignores the taint");
        console.click("back");
        kubectl("taint node " + node + " node.kubernetes.io/out-of-service=nodeshutdown:NoExecute");
        kubectl("delete pods --all --force --wait=false -n " + ns);
        return;
    }
    console.see("steps", "dry run passed");
    console.keepPicture("fence-preview");
    console.confirm(node, {"machine-off", "strands-pod"});
    console.see("resultTitle", "still down");
    console.keepPicture("fence-result");
    expect(console.visible("next") == nullptr, "The result leads to another incident");
    console.click("back");
}

void WindowTests::takesASilentNodeFromStartToEnd() {
    play("silent-node", [](const QString& ns) {
        const QString node = ns + "-0.lab";
        const QStringList oldVolumes = volumesOf(ns);
        // With the default timeout, as a user has it.
        Console console(Launch{.namespaces = {ns}});
        console.clickRow("contexts", "lab");
        console.see("headline", "3 objects wait for Node " + node, 90);
        console.see("findings", "3 findings in 1 incident");
        console.keepPicture("silent-node-live");
        fenceNode(console, ns, node);

        awaitPods(ns, "Pending", 3);
        console.see("findings", "3 findings in 1 incident");
        console.see("adviceText", "The cause is confirmed for 3 pods", 90);
        console.boxes("PersistentVolume");
        console.keepPicture("queue-offered");
        const auto* graph = console.find<GraphView>("graph");
        QVERIFY(graph->mapToScene(graph->viewport()->rect())
                    .boundingRect()
                    .contains(graph->sceneRect().adjusted(8, 8, -8, -8)));
        console.click("preview-queue");
        console.see("summary", "Give 3 pods new, empty disks");
        console.keepPicture("queue-preview");
        console.confirm(node, {"may-return", "no-replica"});
        console.see("resultTitle", "Done");
        awaitPods(ns, "Running", 3);
        for (const QString& volume : oldVolumes) {
            QVERIFY(!volumesOf(ns).contains(volume));
            QCOMPARE(kubectl("get pv " + volume + " -o jsonpath={.spec.persistentVolumeReclaimPolicy}"), "Retain");
        }

        kubectl("label node " + node + " lab/kubelet-");
        console.click("next");
        console.see("headline", "is Ready, but still fenced");
        console.click("preview-unfence");
        console.confirm(node);
        console.see("resultTitle", "Done");
        console.see("findings", "0 findings");
    });
}

void WindowTests::reattachesADeletedClaim() {
    play("deleted-claim", [](const QString& ns) {
        const QStringList volumes = volumesOf(ns);
        Console console(ns);
        console.see("findings", "Data at risk 1");
        console.find("preview-reattach"); // The key previews what is offered, and the offer comes after the list.
        console.press(Qt::Key_P, Qt::ControlModifier);
        console.confirm("data-db-0");
        console.see("resultTitle", "Done");
        awaitPods(ns, "Running", 1);
        QCOMPARE(volumesOf(ns), volumes);
        console.see("findings", "0 findings");
    });
}

void WindowTests::saysWhyARolloutIsStuck() {
    play("rollout-deadlock", [](const QString& ns) {
        Console console(ns);
        console.see("findings", "· rollout-deadlock");
        waitFor([&] { return !console.textOf("state").contains("loading"); }, "every kind");
        console.search("deploy/web", Qt::Key_Y);
        console.see("headline", "Deployment web is stuck");
        console.see("proof", "Multi-Attach");
        console.keepPicture("why");
        console.click("preview-unblock-rollout");
        console.confirm("web", {"downtime"});
        console.see("resultTitle", "Done");
    });
}

} // namespace unknot
