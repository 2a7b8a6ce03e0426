#include "core/fixes/plans/effects.h"
#include "core/fixes/plans/remedy.h"
#include "core/model/decoder.h"
#include "core/model/files.h"
#include "core/model/json.h"
#include "core/model/overlay.h"
#include "core/sources/dumps/examples.h"
#include "tests/core/run_rig.h"
#include "tests/core/suite.h"

#include <QDir>
#include <QJsonArray>

namespace unknot {

/// Remedies that check nothing, on the example dead-node. Only the guard stands between them and its disks.
class GuardTests : public QObject {
    Q_OBJECT

public:
    /// A patch in JSON, or a deletion if that is empty. A volume is named by its claim.
    struct Write {
        const Resource* resource = nullptr;
        QString name;
        QByteArray patch;
    };
    using Writes = std::vector<Write>;

private:
    static inline const QString ns = "dead-node";
    static inline const Write deleteClaim{&resources::claims, "datadir-rp-0"};
    static inline const Write deletePod{&resources::pods, "rp-0"};
    static inline const Write retain{&resources::volumes, "datadir-rp-0",
                                     R"({"spec": {"persistentVolumeReclaimPolicy": "Retain"}})"};
    static inline const Write claimIsGoing{&resources::claims, "datadir-rp-0",
                                           R"({"metadata": {"deletionTimestamp": "2026-12-25T11:00:00Z"}})"};
    static inline Writes planned;
    static inline Writes unplanned; // What the runner writes besides.

    static const Object& targetOf(const Evidence& evidence, const Write& write) {
        const bool isVolume = write.resource == &resources::volumes;
        const QString name = isVolume ? evidence.require<Claim>(ns, write.name).volumeName : write.name;
        return evidence.requireObject(*write.resource, ns, name);
    }

    static Step stepFor(const Evidence& evidence, const Write& write) {
        Step step = Step::on(write.patch.isEmpty() ? Verb::Delete : Verb::Patch, *write.resource,
                             targetOf(evidence, write), {});
        step.body = write.patch.isEmpty() ? QJsonObject() : parseJson(write.patch, "patch").object();
        return step;
    }

    static PlanResult planCarelessly(const Evidence& evidence, const PlanRequest& request) {
        Plan plan{.request = request, .cleansUp = true};
        for (const Write& write : planned)
            plan.steps.push_back(stepFor(evidence, write));
        plan.runner = [](Run& run, const Plan& fresh) {
            for (const Step& step : fresh.steps)
                run.write(step, {});
            for (const Write& write : unplanned)
                run.write(stepFor(*run.read(), write), {});
            return Text("finished");
        };
        return plan;
    }

    static PlanRequest careless(const Writes& steps, const Writes& besides = {}) {
        static const Remedy remedy{.name = "careless", .plan = planCarelessly};
        planned = steps;
        unplanned = besides;
        return {&remedy, ns};
    }

    static void row(const char* title, const Writes& before, const Writes& steps, const QString& expected) {
        QTest::newRow(title) << before << steps << expected;
    }

private Q_SLOTS:
    void init() { QDir(dataFolder()).removeRecursively(); }

    void judgesEveryPlan_data() {
        QTest::addColumn<Writes>("before");
        QTest::addColumn<Writes>("steps");
        QTest::addColumn<QString>("expected");
        const QString node = "dead-node-0.internal";
        const Write fence{
            &resources::nodes, node,
            R"({"spec": {"taints": [{"key": "node.kubernetes.io/out-of-service", "effect": "NoExecute"}]}})"};
        const Write cordon{&resources::nodes, node, R"({"spec": {"unschedulable": true}})"};
        row("a claim", {}, {deleteClaim}, "would erase volume");
        row("a claim, after Retain", {}, {retain, deleteClaim}, "warns: starts-empty");
        row("a claim, before Retain", {}, {deleteClaim, retain}, "would erase volume");
        row("a volume", {retain}, {{&resources::volumes, "datadir-rp-0"}}, ") would be lost: ");
        row("a pod", {}, {deletePod}, "warns: .");
        row("the last holder of a Terminating claim", {claimIsGoing}, {deletePod}, "would erase volume");
        row("a pod whose node is cordoned", {}, {cordon, deletePod}, "warns: strands-pod");
        row("a namespace", {}, {{&resources::namespaces, ns}}, "would erase volume");
        row("a node", {}, {{&resources::nodes, node}}, ") would be lost: ");
        row("a StatefulSet", {}, {{&resources::statefulSets, "rp"}}, "warns: .");
        row("a StatefulSet above a holder", {claimIsGoing}, {{&resources::statefulSets, "rp"}}, "would erase volume");
        row("a fence", {}, {fence}, "warns: strands-pod");
        row("a fence under a holder", {claimIsGoing}, {fence}, "would erase volume");
        row("the last finalizer", {claimIsGoing},
            {{&resources::claims, "datadir-rp-0", R"({"metadata": {"finalizers": null}})"}}, "would erase volume");
        row("taking Retain off", {retain},
            {{&resources::volumes, "datadir-rp-0", R"({"spec": {"persistentVolumeReclaimPolicy": "Delete"}})"}},
            "without Retain");
        row("an owner that does not exist", {},
            {{&resources::claims, "datadir-rp-0",
              R"({"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Pod", "name": "x", "uid": "x"}]}})"}},
            "garbage collector");
        row("a field of unknown effect", {}, {{&resources::statefulSets, "rp", R"({"spec": {"replicas": 0}})"}},
            "cannot predict the effect of changing spec.replicas");
    }

    void judgesEveryPlan() {
        QFETCH(const Writes, before);
        QFETCH(const Writes, steps);
        QFETCH(const QString, expected);
        const Snapshot example = std::ranges::find(examples(), ns, &Example::name)->read().snapshot;
        Overlay world(example);
        for (const Write& write : before)
            world.put(patched(targetOf(world, write), stepFor(world, write).body));
        const PlanResult result = makePlan(world, careless(steps));
        QStringList codes;
        if (const auto* plan = std::get_if<Plan>(&result))
            for (const Warning& warning : plan->warnings)
                codes << (warning.needsAccepting ? warning.code : "optional");
        const auto* refusal = std::get_if<Refusal>(&result);
        const QString said = refusal != nullptr ? refusal->reason.english() : "warns: " + codes.join(' ') + '.';
        QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void theStrategyRecreateRemovesTheOldPods() {
        const Snapshot example = std::ranges::find(examples(), ns, &Example::name)->read().snapshot;
        Overlay world(example);
        const auto ownedBy = [](const QString& uid) {
            return QJsonObject{{"metadata", QJsonObject{{"ownerReferences", QJsonArray{QJsonObject{{"uid", uid}}}}}}};
        };
        const auto workload = [](const QString& kind) {
            const QJsonObject metadata{{"namespace", ns}, {"name", "web"}, {"uid", kind}};
            const QJsonObject object{{"apiVersion", "apps/v1"}, {"kind", kind}, {"metadata", metadata}};
            return Decoder().selfDescribed(compactJson(object).toUtf8());
        };
        world.put(workload("Deployment"));
        world.put(patched(*workload("ReplicaSet"), ownedBy("Deployment")));
        world.put(patched(targetOf(world, deletePod), ownedBy("ReplicaSet")));
        const PlanRequest request =
            careless({{&resources::deployments, "web", R"({"spec": {"strategy": {"type": "Recreate"}}})"}});
        QVERIFY(std::holds_alternative<Plan>(makePlan(world, request)));
        world.put(patched(targetOf(world, claimIsGoing), stepFor(world, claimIsGoing).body));
        QVERIFY(std::get<Refusal>(makePlan(world, request)).reason.english().contains("would erase volume"));
    }

    void stopsAWriteThatNoPlanAnnounced() {
        FakeServer server(ns);
        const ApplyResult result = applyOn(server, careless({}, {deleteClaim, deletePod}));
        QVERIFY2(result.message.english().contains("would erase volume"), qPrintable(result.message.english()));
        QCOMPARE(result.outcome, Outcome::Failed);
        QCOMPARE(server.erasedVolumes, QStringList());
        QVERIFY(
            server.get("PersistentVolumeClaim", "datadir-rp-0").value("metadata")["deletionTimestamp"].isUndefined());
    }

    void stopsAStepThatHasBecomeHarmful() {
        FakeServer server(ns);
        const Trouble claimDeleted = meanwhilePatched("PersistentVolumeClaim", claimIsGoing.name, claimIsGoing.patch);
        const ApplyResult result =
            applyOn(server, careless({deletePod}), {{afterIntentFor("DELETE", "pods"), claimDeleted}});
        QVERIFY2(result.message.english().contains("comes back empty"), qPrintable(result.message.english()));
        QCOMPARE(server.restarts, 0);
    }

    void isNotDoneWhileADeletionIsTerminating() {
        FakeServer server(ns);
        const ApplyResult result = applyOn(server, careless({retain, deleteClaim})); // Its pod holds it.
        QCOMPARE(result.outcome, Outcome::TimedOut);
        QVERIFY2(result.message.english().contains("pvc-protection"), qPrintable(result.message.english()));
    }
};

const Suite<GuardTests> guardTests;

} // namespace unknot

#include "guard_tests.moc"
