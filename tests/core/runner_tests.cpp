#include "core/fixes/remedies/registry.h"
#include "core/model/files.h"
#include "core/model/json.h"
#include "core/reports/audit/trail.h"
#include "core/reports/records/verification.h"
#include "tests/core/run_rig.h"
#include "tests/core/suite.h"

#include <QDir>
#include <QJsonArray>

namespace unknot {

class RunnerTests : public QObject {
    Q_OBJECT

public:
    struct Case {
        QString plan; // One of those in requestFor.
        std::deque<Fault> faults;
        Outcome outcome = Outcome::Done;
        QString says;     // In the message or a note.
        int restarts = 0; // Pods that were replaced.
        std::function<void(FakeServer&)> before;
    };

private:
    static inline const QString baseDaemons = "simplyblock-storage-node-ds-base";
    static inline const QString legacyAccount = "simplyblock-storage-node-sa";

    /// Its namespace is the name of its example.
    static PlanRequest requestFor(const QString& plan) {
        return std::map<QString, PlanRequest>{
            {"unbind", {&unbind::remedy(), "deadlock", "rp-1"}},
            {"unbind two", {&unbind::remedy(), "dead-node", "rp-1"}},
            {"free", {&unbind::remedy(), "dead-node", "rp-1", {.allowRebinding = true}}},
            {"restore", {&restore::remedy(), "dead-node", "rp-1"}},
            {"migrate", {&migrate::remedy(), "shared-account"}},
            {"retire", {&retire::remedy(), "shared-account", "expansion", {}, "storagenodeset"}},
            {"restart", {&restart::remedy(), "stale-tokens"}}}
            .at(plan);
    }

    /// As a migration that was killed during its watch leaves things.
    static void interruptMigration(FakeServer& server) {
        applyOn(server, requestFor("migrate"),
                {{atWrite("daemonsets"), answerLost()}, {atWrite("daemonsets"), refusedWith(500)}});
        QVERIFY(isHeldBack(server));
    }

    static void unbindAndBringTheNodeBack(FakeServer& server) {
        QCOMPARE(applyOn(server, requestFor("unbind two")).outcome, Outcome::Done);
        server.put(
            parseJson(
                R"({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "back", "labels": {"kubernetes.io/hostname": "dead-node-1", "lab/pool": "dead-node"}}})",
                {})
                .object());
        server.restarts = 0;
    }

    static void retainAllVolumes(FakeServer& server) {
        for (const QJsonObject& volume : server.list("PersistentVolume"))
            server.patch("PersistentVolume", nameOf(volume),
                         {{"spec", QJsonObject{{"persistentVolumeReclaimPolicy", "Retain"}}}});
    }

    static void mountAClaim(FakeServer& server) {
        server.put(
            parseJson(
                R"({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"namespace": "stale-tokens", "name": "data"}, "spec": {"volumeName": "disk"}})",
                {})
                .object());
        server.put(
            {{"apiVersion", "v1"},
             {"kind", "PersistentVolume"},
             {"metadata", QJsonObject{{"name", "disk"}}},
             {"spec", QJsonObject{{"persistentVolumeReclaimPolicy", "Delete"},
                                  {"claimRef", server.get("PersistentVolumeClaim", "data").value("metadata")}}}});
        const QJsonObject pod = server.list("Pod").front();
        QJsonArray volumes = pod["spec"]["volumes"].toArray();
        volumes << QJsonObject{{"persistentVolumeClaim", QJsonObject{{"claimName", "data"}}}};
        server.patch("Pod", nameOf(pod), {{"spec", QJsonObject{{"volumes", volumes}}}});
    }

    /// The owner is gone from this server, but not from the example.
    static void handTheAccountBack(FakeServer& server) {
        const QJsonValue owners =
            FakeServer("shared-account").get("ServiceAccount", legacyAccount).value("metadata")["ownerReferences"];
        server.patch("ServiceAccount", legacyAccount, {{"metadata", QJsonObject{{"ownerReferences", owners}}}});
    }

    static bool isHeldBack(const FakeServer& server) {
        return server.get("DaemonSet", baseDaemons).value("spec")["updateStrategy"]["type"] == "OnDelete";
    }

    static Trouble retainTakenOff() {
        return meanwhile([](FakeServer& server) {
            for (const QJsonObject& volume : server.list("PersistentVolume"))
                server.patch("PersistentVolume", nameOf(volume),
                             {{"spec", QJsonObject{{"persistentVolumeReclaimPolicy", "Delete"}}}});
        });
    }

    static Trouble leaseTaken() {
        return meanwhile([](FakeServer& server) {
            server.patch("Lease", nameOf(server.list("Lease").front()),
                         {{"spec", QJsonObject{{"holderIdentity", "another"}}}});
        });
    }

    /// What must hold however a run ends.
    static void checkGuarantees(const FakeServer& server, const ApplyResult& result) {
        QCOMPARE(server.erasedVolumes, QStringList());
        const Record record = trail::read(result.recordId);
        QCOMPARE(record.outcome(), result.outcome);
        const Verification verification = verify({{record}});
        QVERIFY2(verification.isIntact(), qPrintable(verification.describe().english()));
    }

    static void row(const char* title, const Case& each) { QTest::newRow(title) << each; }

    static void unbindRows() {
        using enum Outcome;
        const QString claims = "persistentvolumeclaims";
        const Trouble paused = meanwhilePatched(
            "StatefulSet", "rp", R"({"metadata": {"annotations": {"unknot/pause-pvc-unbinder": "true"}}})");
        row("unbind", {"unbind", {}, Done, "is on node spare", 1});
        row("unbind: two claims", {"unbind two", {}, Done, "new volumes", 1});
        row("unbind: Retain is refused", {"unbind", {{atStep(), refusedWith(403)}}, Failed, "No step was carried out"});
        row("unbind: throttled twice",
            {"unbind", {{atWrite(claims), refusedWith(429)}, {atWrite(claims), refusedWith(429)}}, Done, {}, 1});
        row("unbind: throttled, then paused", {"unbind",
                                               {{atWrite(claims), refusedWith(429)}, {atRead("pods"), paused}},
                                               Refused,
                                               "has an annotation that pauses unbinds"});
        row("unbind: throttled, then Retain is taken off",
            {"unbind",
             {{atWrite(claims), refusedWith(429)}, {atRead("pods"), retainTakenOff()}},
             Refused,
             "took Retain off"});
        row("unbind: Retain is taken off while the trail commits",
            {"unbind", {{afterIntentFor("DELETE", claims), retainTakenOff()}}, Refused, "took Retain off"});
        row("unbind: paused while the trail commits",
            {"unbind", {{afterIntentFor("DELETE", claims), paused}}, Refused, "has an annotation that pauses unbinds"});
        row("unbind: the Lease is taken during the proof",
            {"unbind",
             {{atStep(), meanwhile([](FakeServer&) {})}, {atRead("statefulsets"), leaseTaken()}},
             Failed,
             "Lease was lost"});
        row("unbind: an answer is lost, then the volume cannot be read",
            {"unbind",
             {{atWrite(claims), answerLost()}, {atRead("persistentvolumes"), refusedWith(500)}},
             Failed,
             "could not be checked"});
        row("unbind: paused between two claims",
            {"unbind two", {{atWrite(claims), paused}}, Failed, "Stopped before deleting claim shadow"});
        row("free", {"free", {}, Done, "any claim may bind it", 1, retainAllVolumes});
        row("free: a conflict, then Retain is taken off",
            {"free",
             {{atWrite("persistentvolumes", 2), refusedWith(409)}, {atRead("persistentvolumes"), retainTakenOff()}},
             Failed,
             "was not freed",
             0,
             retainAllVolumes});
        row("restore", {"restore", {}, Done, "bound to their old volumes", 1, unbindAndBringTheNodeBack});
        row("restore: Retain is taken off while the trail commits",
            {"restore",
             {{afterIntentFor("DELETE", "pods"), retainTakenOff()}},
             Failed,
             "Stopped before deleting Pod",
             0,
             unbindAndBringTheNodeBack});
    }

    static void migrationRows() {
        using enum Outcome;
        const Trouble nothing = meanwhile([](FakeServer&) {});
        const Trouble disowned =
            meanwhilePatched("ServiceAccount", legacyAccount, R"({"metadata": {"ownerReferences": null}})");
        const Trouble reverted = meanwhilePatched(
            "DaemonSet", baseDaemons,
            R"({"spec": {"template": {"spec": {"serviceAccountName": "simplyblock-storage-node-sa"}}}})");
        const Fault switched{atWrite("daemonsets"), nothing};
        const Occasion watching = atRead("daemonsets");
        row("migrate", {"migrate", {}, Done, "No set depends", 3});
        row("migrate: the dry run of a pod fails",
            {"migrate",
             {{[](const Request& next) { return next.method == Method::Post && next.path.last() == "pods"; },
               refusedWith(500)}},
             Failed,
             "no pod was restarted"});
        row("migrate: reverted",
            {"migrate", {switched, {watching, reverted}}, Reverted, "None of its pods was restarted"});
        row("migrate: cancelled during the watch",
            {"migrate", {{atWrite("daemonsets"), cancelled()}}, Failed, "Cancelled"});
        row("migrate: cancelled, then the clean-up is refused",
            {"migrate",
             {{atWrite("daemonsets"), cancelled()}, {atWrite("daemonsets"), refusedWith(403)}},
             Failed,
             "may still be OnDelete"});
        row("migrate: cancelled just before the restarts",
            {"migrate", {switched, {watching, cancelled()}}, Failed, "Cancelled"});
        row("migrate: the Lease is taken during the watch",
            {"migrate", {switched, {watching, leaseTaken()}}, Failed, "Lease was lost"});
        row("migrate: the keeper changes during the watch",
            {"migrate", {switched, {watching, disowned}}, Failed, "changed its owner"});
        row("migrate: the answer to the start of the restarts is lost",
            {"migrate", {{atWrite("daemonsets", 1), answerLost()}}, Failed, "restarts have begun", 3});
        row("migrate: cancelled during the rollout",
            {"migrate", {{atWrite("daemonsets", 1), cancelled()}}, Failed, "restarts have begun", 3});
        row("resumed migration", {"migrate", {}, Done, "No set depends", 3, interruptMigration});
        row("resumed migration: cancelled",
            {"migrate", {{atWrite("daemonsets"), cancelled()}}, Failed, "stays OnDelete", 0, interruptMigration});
        row("resumed migration: refused",
            {"migrate", {{atWrite("daemonsets"), refusedWith(403)}}, Failed, "stays OnDelete", 0, interruptMigration});
        row("resumed migration: the keeper changes", {"migrate",
                                                      {{afterIntentFor("PATCH", "daemonsets"), disowned}},
                                                      Failed,
                                                      "stays OnDelete",
                                                      0,
                                                      interruptMigration});
        row("resumed migration: reverted",
            {"migrate", {switched, {watching, reverted}}, Reverted, {}, 0, interruptMigration});
    }

    static void otherRows() {
        using enum Outcome;
        const Trouble claimDeleted = meanwhilePatched("PersistentVolumeClaim", "data",
                                                      R"({"metadata": {"deletionTimestamp": "2026-12-25T11:20:00Z"}})");
        const Trouble bug = [](FakeServer&, const Request&) -> Response { throw std::out_of_range("a bug"); };
        row("retire", {"retire", {}, Done, "what others need is still there"});
        row("retire: a conflict, then a refusal",
            {"retire",
             {{atWrite("storagenodesets"), refusedWith(409)}, {atWrite("daemonsets"), refusedWith(403)}},
             Failed,
             "is left over"});
        row("retire: the account is handed back to the deleted owner",
            {"retire",
             {{atWrite("daemonsets"), meanwhile(handTheAccountBack)}},
             Failed,
             "names its deleted owner again"});
        row("retire: the account is handed back, and the next step is refused",
            {"retire",
             {{afterIntentFor("DELETE", "daemonsets"), meanwhile(handTheAccountBack)},
              {atWrite("daemonsets"), refusedWith(403)}},
             Failed,
             "names its deleted owner again"});
        row("restart", {"restart", {}, Done, "Replaced 3 pods", 3});
        row("restart: a budget refuses", {"restart", {{atStep(), refusedWith(429)}}, TimedOut, "429"});
        row("restart: a claim is deleted while the trail commits", {"restart",
                                                                    {{afterIntentFor("POST", "pods"), claimDeleted}},
                                                                    Failed,
                                                                    "Stopped before the step \"evict",
                                                                    0,
                                                                    mountAClaim});
        row("a foreign exception at a step", {"unbind", {{atWrite("persistentvolumeclaims"), bug}}, Failed, "a bug"});
        row("a foreign exception at a step, and one at the Lease",
            {"migrate", {{atWrite("daemonsets", 1), bug}, {atWrite("leases"), bug}}, Failed, "a bug"});
        row("a foreign exception on a reading thread",
            {"retire",
             {{atWrite("storagenodesets"), meanwhile([](FakeServer&) {})}, {atRead("secrets"), bug}},
             Failed,
             "a bug"});
    }

private Q_SLOTS:
    void init() { QDir(dataFolder()).removeRecursively(); }

    void runs_data() {
        QTest::addColumn<Case>("each");
        unbindRows();
        migrationRows();
        otherRows();
    }

    void runs() {
        QFETCH(const Case, each);
        const PlanRequest request = requestFor(each.plan);
        FakeServer server(request.ns);
        if (each.before)
            each.before(server);
        const ApplyResult result = applyOn(server, request, each.faults);
        const QString said = result.message.english() + ' ' + Text::join(result.notes, " ").english();
        checkGuarantees(server, result);
        QCOMPARE(server.restarts, each.restarts);
        QVERIFY2(result.outcome == each.outcome && said.contains(each.says),
                 qPrintable(nameOf(result.outcome) + ": " + said));
        QVERIFY2(server.faults.empty(), "A fault never struck");
        QCOMPARE(isHeldBack(server), said.contains("OnDelete"));
    }

    void twoFaultsInARowAndAnotherTry_data() {
        QTest::addColumn<Case>("each");
        const std::map<QString, Trouble> troubles{
            {"500", refusedWith(500)}, {"lost", answerLost()}, {"cancel", cancelled()}};
        for (const auto& [plan, passed] : std::map<QString, int>{{"unbind two", 2}, {"migrate", 2}, {"restart", 1}})
            for (const auto& [first, one] : troubles)
                for (const auto& [second, other] : troubles)
                    row(qPrintable(plan + ": " + first + ", " + second),
                        {plan,
                         {{atStep(passed), one}, {[](const Request& next) { return !next.isHarmless(); }, other}}});
    }

    void twoFaultsInARowAndAnotherTry() {
        QFETCH(const Case, each);
        const PlanRequest request = requestFor(each.plan);
        FakeServer server(request.ns);
        const ApplyResult interrupted = applyOn(server, request, each.faults);
        QVERIFY2(server.faults.empty(), "A fault never struck");
        QVERIFY(interrupted.outcome != Outcome::Done);
        checkGuarantees(server, interrupted);

        for (const QJsonObject& lease : server.list("Lease")) // It would expire.
            server.erase("Lease", nameOf(lease));
        const ApplyResult finished = applyOn(server, request);
        QVERIFY2(finished.outcome == Outcome::Done, qPrintable(finished.message.english()));
        checkGuarantees(server, finished);
        QCOMPARE(server.restarts, each.plan == "unbind two" ? 1 : 3); // No pod twice.
        QVERIFY(!isHeldBack(server));
    }
};

const Suite<RunnerTests> runnerTests;

} // namespace unknot

#include "runner_tests.moc"
