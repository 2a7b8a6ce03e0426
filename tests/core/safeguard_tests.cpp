#include "core/fixes/plans/remedy.h"
#include "core/fixes/remedies/unbind/remedy.h"
#include "core/model/files.h"
#include "core/sources/kube/live_evidence.h"
#include "tests/core/run_rig.h"
#include "tests/core/suite.h"

#include <QDir>
#include <QJsonArray>

namespace unknot {

/// The rules of the apply path, around remedies that know nothing of them. The cluster is the example dead-node.
class SafeguardTests : public QObject {
    Q_OBJECT

    static inline const QString ns = "dead-node";
    static inline const QString claimKind = "PersistentVolumeClaim";
    static inline const QString volumeKind = "PersistentVolume";

    /// Deletes rp-0, which runs.
    static PlanRequest bounce() {
        const auto plan = [](const Evidence& evidence, const PlanRequest& request) -> PlanResult {
            return Plan{.request = request,
                        .steps = {Step::on(Verb::Delete, resources::pods, evidence.require<Pod>(ns, "rp-0"), {})},
                        .runner = writeEachStep(Text("bounced"))};
        };
        static const Remedy remedy{.name = "bounce", .plan = plan};
        return {&remedy, ns};
    }

    static PlanRequest unbindRequest() { return {&unbind::remedy(), ns, "rp-1"}; }

    static QString volumeOf(const FakeServer& server, const QString& claim) {
        return server.get(claimKind, claim).value("spec")["volumeName"].toString();
    }

    /// Its policy, with a "+" if it has the mark.
    static QString stateOf(const FakeServer& server, const QString& name) {
        const QJsonObject volume = server.get(volumeKind, name);
        const bool isMarked = volume["metadata"]["annotations"]["unknot/retained"].isString();
        return volume["spec"]["persistentVolumeReclaimPolicy"].toString() + (isMarked ? "+" : "");
    }

    static Trouble claimDeleted(const QString& name) {
        return meanwhilePatched(claimKind, name, R"({"metadata": {"deletionTimestamp": "2026-12-25T11:20:00Z"}})");
    }

    static Trouble scalePolicySet() {
        return meanwhilePatched("StatefulSet", "rp",
                                R"({"spec": {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}}})");
    }

    static void checkEnding(const FakeServer& server, const ApplyResult& result, Outcome outcome,
                            const QString& words) {
        const QString said = result.message.english() + ' ' + Text::join(result.notes, " ").english();
        QVERIFY2(result.outcome == outcome && said.contains(words), qPrintable(nameOf(result.outcome) + ": " + said));
        QVERIFY2(server.faults.empty(), "A fault never struck");
        QCOMPARE(server.erasedVolumes, QStringList());
    }

private Q_SLOTS:
    void init() { QDir(dataFolder()).removeRecursively(); }

    void aWorkloadAtRestGetsItsPolicyBack() {
        FakeServer server(ns);
        const QString volume = volumeOf(server, "datadir-rp-0");
        QString meanwhileItHad;
        const ApplyResult result =
            applyOn(server, bounce(),
                    {{atWrite("pods"), meanwhile([&](FakeServer& now) { meanwhileItHad = stateOf(now, volume); })}});
        checkEnding(server, result, Outcome::Done, "bounced");
        QCOMPARE(meanwhileItHad, "Retain+");
        QCOMPARE(stateOf(server, volume), "Delete");
        QCOMPARE(result.keptVolumes, QStringList());
    }

    void aWorkloadThatIsNotAtRestKeepsRetainOnAllVolumes() {
        FakeServer server(ns);
        scalePolicySet()(server, {});
        const ApplyResult result = applyOn(server, bounce());
        checkEnding(server, result, Outcome::Done, "bounced");
        QCOMPARE(result.keptVolumes.size(), 6);
        for (const QString& volume : result.keptVolumes)
            QCOMPARE(stateOf(server, volume), "Retain+");
    }

    void aClaimThatIsDeletedWithTheStepKeepsItsData() {
        FakeServer server(ns);
        const QString volume = volumeOf(server, "datadir-rp-0");
        const ApplyResult result = applyOn(server, bounce(), {{atWrite("pods"), claimDeleted("datadir-rp-0")}});
        checkEnding(server, result, Outcome::Failed, "datadir-rp-0 was recreated on another volume");
        QCOMPARE(stateOf(server, volume), "Retain+");
        QCOMPARE(result.keptVolumes, QStringList{volume});
    }

    void aClaimThatIsDeletedDuringTheCleanUpKeepsRetainAndItsMark() {
        FakeServer server(ns);
        const QString volume = volumeOf(server, "datadir-rp-0");
        const ApplyResult result =
            applyOn(server, bounce(), {{atWrite("persistentvolumes", 2), claimDeleted("datadir-rp-0")}});
        checkEnding(server, result, Outcome::Failed, "Something deleted claim datadir-rp-0");
        QCOMPARE(stateOf(server, volume), "Retain+");
    }

    void aStepIsCalledOffOnceItsWorkloadIsNoLongerAtRest() {
        FakeServer server(ns);
        const ApplyResult result = applyOn(server, bounce(), {{afterIntentFor("DELETE", "pods"), scalePolicySet()}});
        checkEnding(server, result, Outcome::Failed, "has to be protected first");
        QCOMPARE(server.restarts, 0);
        QCOMPARE(stateOf(server, volumeOf(server, "datadir-rp-0")), "Retain+");
    }

    void aRefusedStepLeavesThePoliciesAsTheyWere() {
        FakeServer server(ns);
        checkEnding(server, applyOn(server, bounce(), {{atWrite("pods"), refusedWith(403)}}), Outcome::Failed, "403");
        QCOMPARE(stateOf(server, volumeOf(server, "datadir-rp-0")), "Delete");
    }

    void aVolumeThatIsMadeDuringTheFixDoesNotStopIt() {
        FakeServer server("deadlock");
        scalePolicySet()(server, {});
        const Trouble binds = meanwhile([](FakeServer& now) {
            const QJsonValue claim = now.get(claimKind, "datadir-rp-1").value("metadata");
            now.put({{"apiVersion", "v1"},
                     {"kind", volumeKind},
                     {"metadata", QJsonObject{{"name", "new"}}},
                     {"spec", QJsonObject{{"persistentVolumeReclaimPolicy", "Delete"}, {"claimRef", claim}}}});
            now.patch(claimKind, "datadir-rp-1", {{"spec", QJsonObject{{"volumeName", "new"}}}});
        });
        checkEnding(
            server,
            applyOn(server, {&unbind::remedy(), "deadlock", "rp-1"}, {{afterIntentFor("DELETE", "pods"), binds}}),
            Outcome::Done, "with new volumes");
    }

    /// The pod finds a node just as it is to be deleted for having none. It has a further disk, which it then holds.
    void aStepThatItsObjectHasOutrunIsMadeAgain() {
        FakeServer server(ns);
        const QJsonObject shared{{"name", "shared"},
                                 {"persistentVolumeClaim", QJsonObject{{"claimName", "datadir-rp-2"}}}};
        const Trouble starts = meanwhile([&](FakeServer& now) {
            const QJsonArray volumes = now.get("Pod", "rp-1").value("spec")["volumes"].toArray() << shared;
            now.patch("Pod", "rp-1",
                      {{"spec", QJsonObject{{"nodeName", "dead-node-3.internal"}, {"volumes", volumes}}}});
        });
        // This server makes claims only with a new pod, so the run gets as far as waiting for them.
        checkEnding(server, applyOn(server, unbindRequest(), {{afterIntentFor("DELETE", "pods"), starts}}),
                    Outcome::TimedOut, "to get a new volume");
    }

    void aSiblingsVolumeThatVanishesFailsTheRun() {
        FakeServer server(ns);
        const QString volume = volumeOf(server, "datadir-rp-2");
        const Trouble vanishes = meanwhile([&](FakeServer& now) { now.erase(volumeKind, volume); });
        checkEnding(server, applyOn(server, unbindRequest(), {{atWrite("pods"), vanishes}}), Outcome::Failed,
                    "Volume " + volume + " is gone");
    }

    void aRunIsNotDoneUnlessItCouldLookAfterwards() {
        FakeServer server(ns);
        const Occasion ofASibling = atRead(volumeOf(server, "datadir-rp-2"));
        checkEnding(server,
                    applyOn(server, unbindRequest(),
                            {{atWrite("pods"), meanwhile([](FakeServer&) {})}, {ofASibling, refusedWith(500)}}),
                    Outcome::Failed, "could not check afterwards");
    }

    void aReadThatFailsAnywhereInThePlanningRefusesByName() {
        for (int passed = 0;; ++passed) {
            FakeServer server(ns);
            int reads = 0;
            server.faults = {{[&](const Request& next) { return next.method == Method::Get && reads++ == passed; },
                              refusedWith(500)}};
            Client client(server.connect(), {});
            QString said;
            try {
                const PlanResult result = makePlan(LiveEvidence(client), bounce());
                if (const auto* refusal = std::get_if<Refusal>(&result))
                    said = refusal->reason.english();
                else if (std::get<Plan>(result).safeguards.stepCount == 2)
                    said = "It has its safeguards";
            } catch (const Error& error) {
                said = error.message().english();
            }
            QVERIFY2(said.contains("Could not read") || said == "It has its safeguards", qPrintable(said));
            if (!server.faults.empty()) {
                QVERIFY(passed > 5);
                return;
            }
        }
    }

    void aFailedDryRunOfALaterStepStopsTheFirst() {
        FakeServer server(ns);
        const Occasion dryRun = [](const Request& next) { return next.method == Method::Delete && next.isHarmless(); };
        const ApplyResult result = applyOn(server, unbindRequest(), {{dryRun, refusedWith(403)}});
        checkEnding(server, result, Outcome::Refused, "would stop halfway");
        QCOMPARE(stateOf(server, volumeOf(server, "datadir-rp-1")), "Delete");
    }

    void aLeaseThatLapsedIsNotRenewed() {
        FakeServer server(ns);
        const Trouble sleeps = meanwhile([](FakeServer& now) { now.secondsSlept = 600; });
        checkEnding(server, applyOn(server, unbindRequest(), {{atWrite("persistentvolumes", 1), sleeps}}),
                    Outcome::Failed, "Lease was lost");
        QCOMPARE(server.restarts, 0);
    }
};

const Suite<SafeguardTests> safeguardTests;

} // namespace unknot

#include "safeguard_tests.moc"
