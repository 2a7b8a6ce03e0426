#include "core/fixes/remedies/registry.h"
#include "core/model/files.h"
#include "core/reports/records/judgement.h"
#include "core/reports/records/plan_document.h"
#include "core/reports/records/transcript.h"
#include "core/reports/records/verification.h"
#include "core/reports/render/timeline.h"
#include "tests/core/suite.h"

#include <QDirIterator>

namespace unknot {

class ReleasedTests : public QObject {
    Q_OBJECT

    static QByteArray released(const QString& name) { return readTextFile(TESTS "/released/5521cfe/" + name); }

private Q_SLOTS:
    void aStoredPlanOpens_data() {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(TESTS "/released", {"plan-*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void aStoredPlanOpens() {
        QFETCH(const QString, path);
        const PlanDocument stored = PlanDocument::parse(readTextFile(path), path);
        QVERIFY(!stored.wasEdited && !stored.terms.steps.empty());
        QCOMPARE("plan-" + stored.request.remedy->name + ".json", path.section('/', -1));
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
