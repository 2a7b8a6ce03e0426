#include "core/model/files.h"
#include "core/records/judgement.h"
#include "core/records/plan_document.h"
#include "core/records/transcript.h"
#include "core/records/verification.h"
#include "core/remedies/registry.h"
#include "core/render/timeline.h"
#include "tests/core/suite.h"

namespace unknot {

class ReleasedTests : public QObject {
    Q_OBJECT

    static QByteArray released(const QString& name) { return readTextFile(TESTS "/released/5521cfe/" + name); }

    /// Each remedy as it would be with one more rule, which asks what no release has asked and refuses without an
    /// answer.
    template <RuleSet Since>
    static PlanResult planWithNewRule(const Evidence& evidence, const PlanRequest& request) {
        constexpr Rule rule{"has-a-namespace", Since};
        if (evidence.applies(rule))
            if (const auto gap = evidence.findObject(resources::namespaces, {}, request.ns).gap)
                return Refusal::notRead(resources::namespaces, *gap);
        return remedyNamed(request.remedy->name)->plan(evidence, request);
    }

    static Verification verifyWith(PlanResult (*plan)(const Evidence&, const PlanRequest&)) {
        Report report = Report::parse(released("report.json"), {});
        std::list<Remedy> changed;
        for (Record& record : report.records) {
            changed.push_back(*record.opening.request.remedy);
            changed.back().plan = plan;
            record.opening.request.remedy = &changed.back();
        }
        return verify(report);
    }

private Q_SLOTS:
    void aNewRuleLeavesOldReportsIntact() {
        const Verification result = verifyWith(planWithNewRule<RuleSet::Current>);
        QVERIFY2(result.isIntact() && result.notCompared.empty(), qPrintable(result.describe().english()));
        QCOMPARE(result.replayed, 8);
    }

    void aNewRuleThatClaimsToBeOldIsFoundOut() {
        const Verification result = verifyWith(planWithNewRule<RuleSet::V1>);
        QCOMPARE(result.problems.size(), 8);
        QVERIFY(result.problems.front().text.english().contains("no answer to: get Namespace//deadlock"));
    }

    void aStoredPlanStillFitsItsCluster_data() {
        QTest::addColumn<QString>("remedy");
        for (const char* remedy : {"unbind", "migrate", "restart", "retire", "restore"})
            QTest::newRow(remedy) << remedy;
    }

    void aStoredPlanStillFitsItsCluster() {
        QFETCH(const QString, remedy);
        const PlanDocument stored = PlanDocument::parse(released("plan-" + remedy + ".json"), remedy);
        QVERIFY(!stored.wasEdited && stored.request.remedy == remedyNamed(remedy));
        // The report holds the cluster as it was when this plan was applied.
        const Report report = Report::parse(released("report.json"), {});
        const auto record = std::ranges::find(report.records, stored.digest,
                                              [](const Record& each) { return each.opening.confirmedDigest; });
        QVERIFY(record != report.records.end());
        const Replay cluster(record->entryOf(Part::Evidence)->data, record->opening.ruleSet);
        Plan fresh = std::get<Plan>(makePlan(cluster, stored.request));
        fresh.cluster = stored.cluster;
        QCOMPARE(Text::join(stored.changesIn(PlanDocument::of(fresh)), "; ").english(), "");
        QCOMPARE(PlanDocument::of(fresh).digest, stored.digest);
    }

    void anOldTimelineKeepsItsPhases() {
        QStringList names;
        for (const Phase& phase : phasesOf(Report::parse(released("report.json"), {}).records.front()))
            names << phase.name;
        QCOMPARE(names, QStringList({"Taking the Lease", "patch PersistentVolume", "delete PersistentVolumeClaim",
                                     "delete Pod", "Waiting"}));
    }
};

const Suite<ReleasedTests> releasedTests;

} // namespace unknot

#include "released_tests.moc"
