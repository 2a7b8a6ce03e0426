#include "core/model/files.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QProcess>

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTemporaryDir>

namespace unknot {

void WindowTests::answersTheFourQuestionsInFourActions() {
    play({}, [](const QString&) {
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.openSeveralIncidents();

        console.search(R"(KubePodNotReady{namespace="silent-node", pod="search-0"})");
        console.see("objectIncidentText", "silent-node-0.lab");
        console.click("objectWhy");
        console.see("headline", "search-0 is down");

        console.click("toNodes");
        console.clickRow("nodeTable", "deadlock-2.internal");
        console.see("domain", "Does harm Open the proof\n✗ deadlock/rp-2 would not be able to start again");
        console.see("domain", "1 Ready pod here. Ready elsewhere: 1 of 3");
        console.see("quorumChart", "deadlock-2.internal deadlock/rp 1");
        console.clickRow("nodeTable", "silent-node-1.lab");
        console.see("domain", "If it is drained Cannot tell");
        console.clickRow("nodeTable", "deadlock-2.internal");
        console.see("domain", "rp-2 would not be able to start again");
        console.clickRow("domain", "If it is drained");
        console.see("proof", "rp-2 would not be able to start again");

        console.search("sa/simplyblock-storage-node-sa");
        console.see("relations", "Owned by 1\nexpansion StorageNodeSet");
        console.see("relations", "simplyblock-storage-node-ds-base DaemonSet");

        console.click("toStorage");
        console.see("disks", "datadir-rp-0");
        console.click("atRisk");
        waitFor([&] { return console.textOf("disks").count('\n') == 3; }, "the four disks at risk");
        console.clickRow("disks", "data-db-0");
        console.see("diskDetails", "The data will be erased, because the claim is being deleted");
    });
}

void WindowTests::walksSortsAndFilters() {
    play({}, [](const QString&) {
        Console console(Launch{.kubeconfig = QProcess::nullDevice()});
        console.openSeveralIncidents();
        console.search("pvc datadir-rp-0");
        console.clickRow("relations", "rp-0 Pod");
        console.see("objectBadges", "Pod · Ready");
        console.clickRow("relations", "rp StatefulSet");
        console.see("objectBadges", "StatefulSet");
        console.press(Qt::Key_Escape);
        console.see("objectBadges", "Pod · Ready");
        console.click("walkBack");
        console.click("walkBack");
        console.see("objectName", "Who owns what in deadlock");
        QVERIFY(console.boxes("StatefulSet rp").contains("Pod rp-1 Pending"));

        console.press(Qt::Key_4, Qt::ControlModifier);
        const auto firstRowHas = [&](const QString& words) {
            waitFor([&] { return console.textOf("disks").section('\n', 0, 0).contains(words); }, words + " on top");
        };
        firstRowHas("At risk");
        console.press(Qt::Key_Right);
        firstRowHas("deadlock");
        console.press(Qt::Key_Space);
        firstRowHas("silent-node");
        console.see("nearlyFull", "unknown");
        console.type("diskFilter", "/mnt/disks/datadir-rp-2");
        firstRowHas("rp-2");
        QVERIFY(console.textOf("disks").contains("deadlock-2.internal"));

        console.click("toNodes");
        console.click("byZone");
        console.clickRow("nodeTable", "deleted-claim-1");
        console.clickRow("domain", "If it is lost");
        console.see("headline", "Deleting Node deleted-claim-1.lab");
    });
}

void WindowTests::checksOnlyThePickedClusters() {
    play("deadlock", [](const QString& ns) {
        QTcpServer unpicked;
        QTcpServer closed;
        QVERIFY(unpicked.listen(QHostAddress::LocalHost) && closed.listen(QHostAddress::LocalHost));
        QJsonObject config =
            QJsonDocument::fromJson(readTextFile(qEnvironmentVariable("UNKNOT_LAB") + "/kubeconfig")).object();
        for (const auto& [name, port] :
             {std::pair("unpicked", unpicked.serverPort()), {"closed", closed.serverPort()}}) {
            config["clusters"] =
                config["clusters"].toArray() << QJsonObject{
                    {"name", name}, {"cluster", QJsonObject{{"server", "http://127.0.0.1:" + QString::number(port)}}}};
            config["contexts"] = config["contexts"].toArray()
                                 << QJsonObject{{"name", name}, {"context", QJsonObject{{"cluster", name}}}};
        }
        closed.close();
        const QTemporaryDir folder;
        writeFileAtomically(folder.filePath("config"),
                            [&](QIODevice& file) { file.write(QJsonDocument(config).toJson()); });
        const Launch launch{.kubeconfig = folder.filePath("config"), .namespaces = {ns}};
        {
            Console console(launch);
            console.clickRow("contexts", "lab https", true);
            console.clickRow("contexts", "closed", true);
            console.click("check");
            console.see("contexts", "1 outage · only " + ns);
            console.see("contexts", "The last check failed");
            console.keepPicture("clusters");
            QVERIFY(!unpicked.hasPendingConnections());
        }
        Console again(launch);
        again.see("contexts", "1 outage");
        QCOMPARE(again.textOf("contexts").count("no result yet"), 2);
    });
}

void WindowTests::dropsADeletedDependentAtOnce() {
    play("deadlock", [](const QString& ns) {
        // No rule watches Ingresses, and the next round of listing is half a minute away.
        kubectl("create ingress stray --rule=/=web:80 -n " + ns);
        kubectl("create secret generic owner -n " + ns);
        const QString uid = kubectl("get secret owner -o jsonpath={.metadata.uid} -n " + ns);
        kubectl(
            "patch ingress stray --type=merge -n " + ns +
            QString(
                R"( -p {"metadata":{"ownerReferences":[{"apiVersion":"v1","kind":"Secret","name":"owner","uid":"%1"}]}})")
                .arg(uid)
                .replace('"', R"(""")"));
        Console console(ns);
        waitFor([&] { return console.window.findChild<Source*>()->isComplete(); }, "every kind");
        console.search("secret/owner");
        console.see("relations", "stray Ingress");
        kubectl("delete ingress stray -n " + ns);
        waitFor([&] { return !console.textOf("relations").contains("stray"); }, "the Ingress to go", 10);
    });
}

} // namespace unknot
