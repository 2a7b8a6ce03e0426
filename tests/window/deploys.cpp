#include "core/model/files.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QDir>
#include <QSpinBox>

namespace unknot {

void WindowTests::keepsTheDataOfADroppedManifest() {
    play("deadlock", [](const QString& ns) {
        const QTemporaryDir folder;
        const auto save = [&](const QString& name, const QByteArray& text) {
            writeFileAtomically(folder.filePath(name), [&](QIODevice& file) { file.write(text); });
            return folder.filePath(name);
        };
        const QString volume = kubectl("get pvc datadir-rp-0 -o jsonpath={.spec.volumeName} -n " + ns);
        Console console(ns);
        console.see("findings", "rp-1");
        const auto askAbout = [&](const QString& file) {
            console.drop(file);
            console.click("formOk");
            console.see("formProblemText", "Choose an action");
            console.choose("deployDeed", "kubectl delete");
            QVERIFY(console.visible("formProblem") == nullptr);
            console.keepPicture("deploy-question");
            console.click("formOk");
        };
        askAbout(save("broken.yaml", "apiVersion: v1\nkind: [\n"));
        console.see("noticeText", "not valid YAML, at line");

        const QString manifests =
            save("rp.yaml", "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: rp}\n---\n"
                            "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: datadir-rp-0}\n");
        askAbout(manifests);
        console.see("headline", "erases 1 volume");
        console.boxes("datadir-rp-0");
        console.keepPicture("deploy");
        console.click("preview-retain");
        console.confirm(ns);
        console.see("resultTitle", "Done");
        askAbout(manifests);
        console.see("headline", "erases no volume");

        kubectl("delete -f " + manifests + " -n " + ns);
        console.click("toStorage");
        console.click("retained");
        console.clickRow("disks", volume);
        console.see("diskTotals", "Retained: 1 volume");
        console.keepPicture("storage-retained");
        console.click("diskCommands");
        console.see("command", volume);
        console.keepPicture("housekeeping");
        QCOMPARE(kubectl("get pv " + volume + " -o jsonpath={.status.phase}"), "Released");
    });
}

void WindowTests::foretellsAReleaseAndAScaleDown() {
    play("deadlock", [](const QString& ns) {
        const QTemporaryDir chart;
        const QByteArray claim = "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: datadir-rp-0}\n";
        const auto save = [&](const QString& name, const QByteArray& text) {
            writeFileAtomically(chart.filePath(name), [&](QIODevice& file) { file.write(text); });
            return chart.filePath(name);
        };
        QVERIFY(QDir(chart.path()).mkdir("templates"));
        save("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
        const QString unchanged = save("templates/claim.yaml", claim);
        lab({"helm-install", ns, chart.path()});
        kubectl("patch sts rp -n " + ns +
                R"( -p "spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}}")");

        Console console(ns);
        console.see("findings", "rp-1");
        // The form lists the releases that were read when it opened, and their Secrets come after the pods.
        waitFor([&] { return !console.textOf("tally").contains("Not everything was read"); }, "the whole picture");
        const auto ask = [&](const QString& deed) {
            console.trigger("deployEntry");
            console.choose("deployDeed", deed);
        };
        const auto expectAnswer = [&](const QString& words) {
            console.click("formOk");
            console.see("headline", words);
        };
        ask("is uninstalled");
        expectAnswer("erases 1 volume");
        QVERIFY(console.textOf("headline").startsWith("Uninstalling"));
        console.keepPicture("uninstall");
        ask("is upgraded");
        console.type("deployFiles", unchanged);
        expectAnswer("erases no volume");
        ask("is upgraded");
        console.type("deployFiles", save("renamed.yaml", QByteArray(claim).replace("datadir-rp-0", "renamed")));
        expectAnswer("erases 1 volume");
        ask("is scaled");
        console.find<QSpinBox>("deployReplicas")->setValue(2);
        expectAnswer("erases 2 volumes");
    });
}

} // namespace unknot
