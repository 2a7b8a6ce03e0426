#include "core/model/files.h"
#include "core/sources/kube/live_view.h"
#include "core/sources/profiles/contexts.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace unknot {

namespace {

QJsonDocument labFile(const QString& name) {
    return QJsonDocument::fromJson(readTextFile(qEnvironmentVariable("UNKNOT_LAB") + '/' + name));
}

void writeText(const QString& path, const QString& text) {
    writeFileAtomically(path, [&](QIODevice& file) { file.write(text.toUtf8()); });
}

/// "list secrets" for each request of Unknot that the server has logged beyond this size of its log.
QStringList requestsLoggedAfter(QFile& log, qint64 size) {
    QStringList requests;
    for (log.seek(size); !log.atEnd();) {
        const QJsonDocument entry = QJsonDocument::fromJson(log.readLine());
        if (entry["userAgent"].toString().startsWith("unknot/") && entry["objectRef"].isObject())
            requests << entry["verb"].toString() + ' ' + entry["objectRef"]["resource"].toString();
    }
    return requests;
}

} // namespace

void WindowTests::listsAgainOnlyWhatHasChanged() {
    play("deadlock", [](const QString& ns) {
        const Settings settings;
        const LiveView view(openCluster(configOf(chooseContext({}, {}, settings), {}, settings), {}, false, settings),
                            {ns});
        waitFor([&] { return view.health().age && view.health().kindsLoading == 0; }, "the first picture");
        QFile log(qEnvironmentVariable("UNKNOT_LAB") + "/audit.log");
        QVERIFY(log.open(QIODevice::ReadOnly));
        const qint64 sizeWhenLoaded = log.size();

        kubectl("create ingress late --rule=/=web:80 -n " + ns);
        const Kind ingress{"networking.k8s.io", "Ingress"};
        waitFor([&] { return !view.snapshot().store(ingress).objects.empty(); }, "the new Ingress", 120);
        QTest::qWait(3000); // The round that found it must end, and a short watch too.
        const QStringList requests = requestsLoggedAfter(log, sizeWhenLoaded);
        QVERIFY2(requests.contains("list ingresses") && !requests.contains("list limitranges") &&
                     !requests.contains("watch pods"),
                 qPrintable(requests.join(", ")));
    });
}

void WindowTests::showsALossAndRecovers() {
    play("deadlock", [](const QString& ns) {
        Console console(ns);
        console.click("preview-unbind");
        console.click("continue");
        console.type("typedName", "rp-1");
        console.click("accept-replicas-unknown");
        {
            const auto thaw = qScopeGuard([] { lab({"thaw"}); });
            lab({"freeze"});
            console.see("state", "Last read", 15);
            QVERIFY(!console.find("confirm")->isEnabled());
        }
        console.see("connection", "Live");
        waitFor([&] { return console.find("confirm")->isEnabled(); }, "the confirmation");
        console.click("cancel");

        lab({"restart"});
        console.see("connection", "Disconnected", 15);
        lab({"await-ready"});
        kubectl("annotate statefulset rp -n " + ns + " unknot/pause-pvc-unbinder=true");
        console.see("adviceText", "blocks the unbind for now: Gate 1");
        console.see("connection", "Live");
    });
}

void WindowTests::optionsChangeTheVerdictAtOnce() {
    play("deadlock", [](const QString& ns) {
        {
            Console console(Launch{.namespaces = {ns}});
            console.clickRow("contexts", "lab");
            console.click("showOptions");
            console.type("unbindAfter", "100s");
            console.see("badges", "Too early to fix");
            console.see("adviceText", "To go on sooner, lower \"Report as stuck after\" under Options");
            const QString earlier = console.textOf("adviceText");
            waitFor([&] { return console.textOf("adviceText") != earlier; }, "the countdown");
            console.type("unbindAfter", "soon");
            console.see("optionsProblemText", "not a duration");
            console.type("prometheus", "http://prometheus");
            QTest::keyClick(console.find("prometheus"), Qt::Key_Return);
            console.see("optionsProblemText", "NAMESPACE/SERVICE:PORT");
            console.type("prometheus", "monitoring/none:9090");
            QTest::keyClick(console.find("prometheus"), Qt::Key_Return);
            QCOMPARE(Settings().ofContext("lab").prometheus, "monitoring/none:9090");
            console.type("unbindAfter", "0s");
            console.see("adviceText", "Cause confirmed");
            console.click("readOnly");
            console.click("production");
            console.click("preview-unbind");
            console.see("obstacleText", "read-only");
            console.click("back");
            console.click("exemption");
            console.see("adviceText", "blocks the unbind for now: Gate 3");
        }
        Console again(Launch{.namespaces = {ns}});
        again.clickRow("contexts", "PRODUCTION");
        again.see("sourceName", "PRODUCTION");
        again.see("adviceText", "blocks the unbind for now: Gate 3");
    });
}

void WindowTests::asksBeforeRunningAnImportedPlugin() {
    play({}, [](const QString&) {
        const QTemporaryDir folder;
        const QString gate = folder.filePath("gate");
        const QString answer =
            R"({"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential", "status": {"token": ")" +
            labFile("lab.json")["tokens"]["lab"].toString() + "\"}}";
        // Only the login shell knows where the plugin is.
        writeText(folder.filePath("shell"), "#!/bin/sh\necho PATH=" + folder.path() + '\n');
        writeText(folder.filePath("log-in"), "#!/bin/sh\necho run >> " + folder.filePath("runs") +
                                                 "\necho Enter code 42 >&2\ntest -e " + gate +
                                                 " || exec sleep 60\necho '" + answer + "'\n");
        for (const QString program : {"shell", "log-in"})
            QFile::setPermissions(folder.filePath(program), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("SHELL", folder.filePath("shell").toUtf8());
        const QString config = "clusters: " + compactJson(labFile("kubeconfig")["clusters"].toArray()) + R"(
contexts: [{name: cloud, context: {cluster: lab, user: u}}]
users: [{name: u, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: log-in}}}])";
        writeText(folder.filePath("config"), config);

        Console console(Launch{.namespaces = {"default"}});
        console.click("importKubeconfig");
        console.chooseFile(folder.filePath("config"));
        console.clickRow("contexts", "cloud");
        console.see("windowBannerText", "wants to run the program log-in");
        QVERIFY(!QFile::exists(folder.filePath("runs")));
        console.click("approve");
        console.see("troubleText", "Enter code 42");
        console.click("cancelLogin");
        console.see("troubleText", "The login was cancelled");
        QTest::qWait(3500); // Two rounds of reconnecting, neither of which may log in.
        QCOMPARE(readTextFile(folder.filePath("runs")), "run\n");
        writeText(gate, {});
        console.click("logIn");
        console.see("overviewHeadline", "No findings.");

        writeText(folder.filePath("config"), QString(config).replace("user: u}", "user: u, namespace: other}"));
        console.see("outdatedText", "has changed");
        console.click("reconnect");
        waitFor([&] { return readTextFile(folder.filePath("runs")).count('\n') == 3; }, "a new login");
        console.see("connection", "Live");
    });
}

void WindowTests::asksBeforeSendingAnImportedTokenFile() {
    play({}, [](const QString&) {
        const QTemporaryDir folder;
        writeText(folder.filePath("token"), labFile("lab.json")["tokens"]["lab"].toString());
        writeText(folder.filePath("config"),
                  "clusters: " + compactJson(labFile("kubeconfig")["clusters"].toArray()) + R"(
contexts: [{name: cloud, context: {cluster: lab, user: u}}]
users: [{name: u, user: {tokenFile: token}}])");
        Console console(Launch{.namespaces = {"default"}});
        console.click("importKubeconfig");
        console.chooseFile(folder.filePath("config"));
        console.clickRow("contexts", "cloud");
        console.see("windowBannerText", "wants to send the content of " + folder.filePath("token"));
        console.click("approve");
        console.see("connection", "Live");
    });
}

void WindowTests::keepsATokenInMemoryWithoutAKeychain() {
    play({}, [](const QString&) {
        const QString token = labFile("lab.json")["tokens"]["lab"].toString();
        Console console(Launch{.namespaces = {"default"}});
        console.click("addCluster");
        console.type("clusterName", "by hand");
        console.type("server", labFile("kubeconfig")["clusters"][0]["cluster"]["server"].toString());
        console.type("authority", qEnvironmentVariable("UNKNOT_LAB") + "/ca.crt");
        console.click("formOk");
        console.see("formProblemText", "The token is empty");
        console.keepPicture("add-cluster");
        console.type("token", token);
        console.click("formOk");
        console.see("windowBannerText", "kept in memory only");
        console.see("connection", "Live");
        QVERIFY(!readTextFile(dataFolder() + "/settings.ini").contains(token.toUtf8()));
        console.trigger("goStart");
        console.see("contexts", "by hand");
        console.trigger("forget-by hand");
        waitFor([&] { return !console.textOf("contexts").contains("by hand"); }, "it to be forgotten");
    });
}

} // namespace unknot
