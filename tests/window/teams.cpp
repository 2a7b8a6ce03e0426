#include "core/model/files.h"
#include "core/sources/profiles/settings.h"
#include "tests/window/console.h"
#include "tests/window/window_tests.h"

#include <QProcess>

namespace unknot {

namespace {

/// Makes a key for each name, and returns the path of a file that allows them.
QString makeSigners(const QTemporaryDir& folder, const QStringList& names) {
    QByteArray lines;
    for (const QString& name : names) {
        expect(QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", folder.filePath(name)}) == 0,
               "No key for " + name);
        lines += name.toUtf8() + ' ' + readTextFile(folder.filePath(name + ".pub"));
    }
    writeFileAtomically(folder.filePath("allowed"), [&](QIODevice& file) { file.write(lines); });
    return folder.filePath("allowed");
}

void signAs(Console& console, const QString& key, const QString& allowed) {
    console.trigger("signingEntry");
    console.type("signingKey", key);
    console.type("allowedSigners", allowed);
    console.keepPicture("signing");
    console.click("formOk");
}

void review(Console& console, const QString& path) {
    console.trigger("openPlan");
    console.chooseFile(path);
    console.see("reviewSteps", "delete PersistentVolumeClaim");
}

} // namespace

void WindowTests::aColleagueReviewsAndSignsAPlan() {
    play("deadlock", [](const QString& ns) {
        const QTemporaryDir folder;
        const QString allowed = makeSigners(folder, {"on-call", "lead"});
        const QString plan = folder.filePath("plan.json");
        const QString reviewed = folder.filePath("reviewed.json");
        Console console(ns);
        console.click("showOptions");
        console.click("production");
        console.click("secondSigner");
        console.click("showOptions");
        signAs(console, folder.filePath("lead"), allowed);
        console.click("preview-unbind");
        console.see("obstacleText", "requires a second person's signature");
        QVERIFY(!console.find("continue")->isEnabled());
        console.click("savePlan");
        console.chooseFile(plan);
        console.see("planSavedText", "Saved");
        console.keepPicture("plan-unsigned");

        review(console, plan);
        console.see("reviewVerdictText", "It is not signed");
        console.keepPicture("review");
        console.click("proveAgain");
        console.see("underReviewText", "This is the plan in plan.json, checked against the cluster again");
        console.click("signPlan");
        console.chooseFile(reviewed);
        console.see("planSavedText", "Signed and saved");

        signAs(console, folder.filePath("on-call"), allowed);
        review(console, reviewed);
        console.click("proveAgain");
        console.see("underReviewText", "Signed by lead");
        console.keepPicture("plan-signed");
        console.confirm("rp-1");
        console.see("resultTitle", "Done");
        console.click("showReport");
        console.see("story", "on-call (SHA256");
        console.click("signReport");
        console.chooseFile(folder.filePath("report.json"));
        console.see("reportSavedText", "Signed and saved");
        console.trigger("openReport");
        console.chooseFile(folder.filePath("report.json"));
        console.see("verificationText", "Signed by on-call");

        const QByteArray edited = readTextFile(reviewed).replace("\"uid\": \"", "\"uid\": \"0");
        writeFileAtomically(reviewed, [&](QIODevice& file) { file.write(edited); });
        review(console, reviewed);
        console.see("reviewVerdictText", "Not intact");
        QVERIFY(console.visible("proveAgain") == nullptr);
    });
}

} // namespace unknot
