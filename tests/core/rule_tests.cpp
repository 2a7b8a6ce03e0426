#include "core/fixes/remedies/registry.h"
#include "core/model/annotations.h"
#include "core/model/overlay.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/sources/dumps/examples.h"
#include "tests/core/suite.h"

namespace unknot {

/// Each row is an example, what is different in it, and the answer. tests/offline has the same through unknotctl.
class RuleTests : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Overlay&, const QString& ns)>;

private:
    template <class T>
    static Edit changed(const QString& name, const std::function<void(T&)>& change) {
        return [=](Overlay& world, const QString& ns) {
            const auto copy = std::make_shared<T>(world.require<T>(ns, name));
            change(*copy);
            world.put(copy);
        };
    }

    static Edit volumeOf(const QString& claim, const std::function<void(Volume&)>& change) {
        return [=](Overlay& world, const QString& ns) {
            changed(world.require<Claim>(ns, claim).volumeName, change)(world, ns);
        };
    }

    static Edit without(const Resource& resource, const QString& name) {
        return [&resource, name](Overlay& world, const QString& ns) { world.remove(resource.id(ns, name)); };
    }

    static Edit unread(const Resource& resource) {
        return [&resource](Overlay& world, const QString&) {
            world.withhold([&resource](const Question& question) {
                return keyOf(question).contains(' ' + resource.kind.qualified() + '/');
            });
        };
    }

    static Edit selected(const QString& node) {
        return changed<Claim>("datadir-rp-1",
                              [=](Claim& claim) { claim.annotations[annotation::selectedNode] = node; });
    }

    static void row(const char* title, const PlanRequest& request, const std::vector<Edit>& edits,
                    const QString& expected) {
        QTest::newRow(title) << request << edits << expected;
    }

    /// "refused: <code> <gate or rule>", or the verbs of the steps and the codes of the warnings.
    static QString digestOf(const PlanResult& result) {
        QStringList words;
        if (const auto* refusal = std::get_if<Refusal>(&result)) {
            const auto broken = std::ranges::find_if_not(refusal->proof, &Link::isTrue);
            words = {"refused:", refusal->code,
                     refusal->deferral                ? refusal->deferral->gate
                     : broken != refusal->proof.end() ? broken->rule
                                                      : QString()};
        } else {
            for (const Step& step : std::get<Plan>(result).steps)
                words << nameOf(step.verb);
            for (const Warning& warning : std::get<Plan>(result).warnings)
                words << '!' + warning.code;
        }
        return words.join(' ').trimmed();
    }

    static void unbindRows() {
        const QString cache = "shadow-index-cache-rp-1";
        const PlanRequest request{&unbind::remedy(), "deadlock", "rp-1"};
        const auto with = [&](const RuleOptions& options) {
            return PlanRequest{request.remedy, request.ns, request.name, options};
        };
        row("unbind", request, {}, "patch delete delete !help-unproven !pause-unread !brokers-unread");
        row("stuck: it has a node", request, {changed<Pod>("rp-1", [](Pod& pod) { pod.nodeName = "n"; })},
            "refused: not-eligible stuck");
        row("selected", with({.selector = Selector::equals("a", "b")}), {}, "refused: not-eligible selected");
        row("timeout", with({.unbindAfter = std::chrono::hours(1)}), {}, "refused: waiting timeout");
        row("mis-pin: the occupant is gone", request,
            {without(resources::pods, "rp-0"), without(resources::claims, "datadir-rp-1")},
            "refused: unproven own-mis-pin");
        row("mis-pin: nodes are unread", request, {unread(resources::nodes)}, "refused: deferred pvc-rebinding");
        row("gate 0", request,
            {volumeOf("datadir-rp-0",
                      [](Volume& volume) { volume.annotations["unknot/pvc-unbinder-in-flight"] = "/deadlock/rp"; })},
            "refused: deferred in-flight");
        row("gate 1", request,
            {changed<StatefulSet>("rp",
                                  [](StatefulSet& set) { set.annotations["unknot/pause-pvc-unbinder"] = "true"; })},
            "refused: deferred pause");
        row("gate 2", {&unbind::remedy(), "two-victims", "rp-1"},
            {volumeOf(
                "shadow-index-cache-rp-2",
                [](Volume& volume) { volume.requiredNodeAffinity = {{Selector::equals(hostnameLabel, "gone"), {}}}; })},
            "refused: deferred multi-node");
        row("gate 3", with({.exemptionDisabled = true}), {}, "refused: deferred pvc-rebinding");
        row("gate 4", request,
            {volumeOf("datadir-rp-0",
                      [](Volume& volume) {
                          volume.phase = "Available";
                          volume.annotations["unknot/pvc-unbinder-freed"] = "/deadlock/rp";
                      })},
            "refused: deferred freed-pv");
        row("recreated", request, {changed<StatefulSet>("rp", [](StatefulSet& set) { set.replicas = 1; })},
            "refused: invalid recreated");
        row("free-to-go", request, {volumeOf(cache, [](Volume& volume) { volume.terminating = true; })},
            "refused: invalid free-to-go");
        row("volume-freed", {&unbind::remedy(), "dead-node", "rp-1", {.allowRebinding = true}},
            {volumeOf(cache, [](Volume& volume) { volume.reclaimPolicy = "Retain"; })},
            "patch patch delete delete patch delete !help-unproven !pause-unread !volume-freed");
    }

    static void reselectRows() {
        const PlanRequest request{&reselect::remedy(), "deadlock", "datadir-rp-1"};
        const Edit vacated = without(resources::pods, "rp-0");
        row("reselect", request, {selected("gone"), vacated}, "patch");
        row("reselect: the pod has another wait", request, {selected("gone")}, "patch !still-pending");
        row("reselect: no node has the pod's device", request,
            {selected("gone"), vacated,
             changed<Pod>("rp-1",
                          [](Pod& pod) {
                              FurtherNeeds needs = pod.furtherNeeds.valueOr({});
                              needs.requests["example.test/gpu"] = 1;
                              pod.furtherNeeds = needs;
                          })},
            "patch !still-pending");
        row("reselect: no node is selected", request, {}, "refused: invalid selected-node-gone");
        row("reselect: the node exists", request, {selected("deadlock-1.internal")},
            "refused: invalid selected-node-gone");
        row("reselect: nodes are unread", request, {selected("gone"), unread(resources::nodes)},
            "refused: invalid selected-node-gone");
        row("reselect: it is bound", {request.remedy, request.ns, "datadir-rp-0"}, {}, "refused: invalid unbound");
        row("reselect: a volume is reserved", request,
            {selected("gone"),
             volumeOf("datadir-rp-0", [](Volume& volume) { volume.claimRef = {"deadlock", "datadir-rp-1", {}}; })},
            "refused: invalid no-volume-waits");
        row("reselect: an earlier claim's volume", request,
            {selected("gone"), vacated,
             volumeOf("datadir-rp-0", [](Volume& volume) { volume.claimRef = {"deadlock", "datadir-rp-1", "old"}; })},
            "patch");
    }

    static void accountRows() {
        const QString legacy = "simplyblock-storage-node-sa";
        const PlanRequest migration{&migrate::remedy(), "shared-account"};
        const PlanRequest restarting{&restart::remedy(), "stale-tokens"};
        row("migrate", migration, {}, "create create patch !grants-unread !operator-may-revert");
        row("migrate: no role", migration, {without(resources::clusterRoles, "simplyblock-storage-node-role")},
            "refused: invalid");
        row("migrate: pods are unread", migration, {unread(resources::pods)}, "refused: invalid read");
        row("restart", restarting, {}, "evict evict evict");
        row("restart: the account is missing", restarting, {without(resources::accounts, legacy)}, "refused: invalid");
        row("retire: a node", {&retire::remedy(), "dead-node", "dead-node-0.internal", {}, "node"}, {},
            "refused: invalid");
        row("clear-marks: none", {&clearMarks::remedy(), "deadlock"}, {}, "");
    }

private Q_SLOTS:
    void plans_data() {
        QTest::addColumn<PlanRequest>("request");
        QTest::addColumn<std::vector<Edit>>("edits");
        QTest::addColumn<QString>("expected");
        unbindRows();
        reselectRows();
        accountRows();
    }

    void plans() {
        QFETCH(const PlanRequest, request);
        QFETCH(const std::vector<Edit>, edits);
        QFETCH(const QString, expected);
        const Snapshot example = std::ranges::find(examples(), request.ns, &Example::name)->read().snapshot;
        Overlay world(example);
        for (const Edit& edit : edits)
            edit(world, request.ns);
        QCOMPARE(digestOf(makePlan(world, request)), expected);
    }
};

const Suite<RuleTests> ruleTests;

} // namespace unknot

#include "rule_tests.moc"
