#include "core/reports/render/plain_text.h"
#include "core/reports/render/wording.h"
#include "core/sources/dumps/examples.h"
#include "core/views/explore/nodes.h"
#include "core/views/explore/relations.h"
#include "core/views/explore/search.h"
#include "core/views/findings/tally.h"
#include "tests/core/suite.h"

#include <QTest>

namespace unknot {

class ExploreTests : public QObject {
    Q_OBJECT

    static Snapshot example(const QString& name) {
        return std::ranges::find(examples(), name, &Example::name)->read().snapshot;
    }

    static Snapshot without(const Snapshot& whole, const Resource& unread) {
        std::map<Kind, Store> stores = whole.stores();
        stores.erase(unread.kind);
        return {stores, whole.now()};
    }

    static QStringList claimsThatAre(const Snapshot& snapshot, bool DiskRow::* flag) {
        QStringList names;
        for (const DiskRow& row : surveyDisks(snapshot, {}).rows)
            if (row.*flag)
                names << row.id().name;
        return names;
    }

    static QStringList namesIn(const Relations::Section& section) {
        QStringList names;
        for (const Relations::Neighbour& each : section.neighbours)
            names << each.id.label();
        return names;
    }

private Q_SLOTS:
    void findsAnObject_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");
        QTest::newRow("a whole name") << "rp-1" << "Pod rp-1";
        QTest::newRow("a part, in capitals") << " CACHE-RP-2\n" << "PersistentVolumeClaim shadow-index-cache-rp-2";
        QTest::newRow("with its namespace") << "deadlock/rp-1" << "Pod rp-1";
        QTest::newRow("with its kind") << "sts/rp" << "StatefulSet rp";
        QTest::newRow("a kind and a part") << "pvc datadir-rp-2" << "PersistentVolumeClaim datadir-rp-2";
        QTest::newRow("an alert's labels")
            << R"({alertname="KubePodNotReady", namespace="deadlock", pod="rp-1"})" << "Pod rp-1";
        QTest::newRow("an alert's sentence")
            << "Pod deadlock/rp-1: not ready for longer than 15 minutes." << "Pod rp-1";
        QTest::newRow("a name with dots") << "Node deadlock-2.internal." << "Node deadlock-2.internal";
        QTest::newRow("nothing like it") << "rp-7" << "";
        QTest::newRow("only signs") << "/ {}" << "";
    }

    void findsAnObject() {
        QFETCH(const QString, typed);
        QFETCH(const QString, first);
        const SearchResult result = searchObjects(example("deadlock"), {}, typed, 3);
        QCOMPARE(result.best.empty() ? QString() : result.best.front().label(), first);
        QCOMPARE(countOf(result.best), std::min(result.count, 3));
    }

    void marksDisks_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QStringList>("atRisk");
        QTest::addColumn<QStringList>("stranded");
        const QStringList ofTheLostPod{"datadir-rp-1", "shadow-index-cache-rp-1"};
        const QStringList ofTheSilentNode{"data-orders-0", "data-search-0", "data-tickets-0"};
        QTest::newRow("a node that is gone") << "dead-node" << ofTheLostPod << ofTheLostPod;
        QTest::newRow("a node that is down") << "silent-node" << ofTheSilentNode << ofTheSilentNode;
        QTest::newRow("a deleted claim") << "deleted-claim" << QStringList{"data-db-0"} << QStringList();
        QTest::newRow("a node that is taken") << "deadlock" << QStringList() << QStringList{"shadow-index-cache-rp-1"};
        QTest::newRow("a network disk in use") << "rollout-deadlock" << QStringList() << QStringList();
    }

    void marksDisks() {
        QFETCH(const QString, name);
        QFETCH(const QStringList, atRisk);
        QFETCH(const QStringList, stranded);
        QCOMPARE(claimsThatAre(example(name), &DiskRow::isAtRisk), atRisk);
        QCOMPARE(claimsThatAre(example(name), &DiskRow::isStranded), stranded);
        QCOMPARE(claimsThatAre(example(name), &DiskRow::isUnjudged), QStringList());
    }

    void aClaimWithNoOwnerLeftIsAtRisk() {
        const Snapshot whole = example("deadlock");
        const Object& set = whole.named("sts", "deadlock", "rp");
        const auto ownedBy = [&](const QStringList& uids) {
            auto claim = std::make_shared<Claim>(whole.require<Claim>("deadlock", "datadir-rp-0"));
            for (const QString& uid : uids)
                claim->owners.push_back({set.id.kind, set.apiVersion, set.name(), uid});
            std::map<Kind, Store> stores = whole.stores();
            *std::ranges::find(stores.at(claim->id.kind).objects, claim->id, &Object::id) = claim;
            return Snapshot(stores, whole.now());
        };
        QCOMPARE(claimsThatAre(ownedBy({"gone"}), &DiskRow::isAtRisk), QStringList{"datadir-rp-0"});
        QCOMPARE(claimsThatAre(ownedBy({"gone", set.uid}), &DiskRow::isAtRisk), QStringList());
        QCOMPARE(claimsThatAre(ownedBy({set.uid}), &DiskRow::isUnjudged), QStringList());
        QCOMPARE(claimsThatAre(without(ownedBy({set.uid}), resources::statefulSets), &DiskRow::isUnjudged),
                 QStringList{"datadir-rp-0"});
    }

    void whatWasNotReadLeavesADiskUnjudged() {
        const Snapshot whole = example("silent-node");
        for (const Resource* kind :
             Resources{&resources::nodes, &resources::volumes, &resources::claims, &resources::pods}) {
            const Snapshot partial = without(whole, *kind);
            const DiskSurvey survey = surveyDisks(partial, {});
            QCOMPARE(survey.rows.size(), 3);
            QVERIFY(std::ranges::all_of(survey.rows, &DiskRow::isUnjudged));
            QCOMPARE(std::ranges::count(survey.doubts.entries(), kind, &Doubts::Entry::resource), 1);
            QVERIFY(!surveyNodes(partial, {}).doubts.isEmpty());
        }
    }

    void countsWhoLosesAMajority() {
        const Snapshot weakened = example("dead-node");
        const NodeSurvey survey = surveyNodes(weakened, {});
        const FailureDomain& member = survey.nodes.at("dead-node-0.internal");
        QCOMPARE(member.localDisks.size(), 2);
        const Share& share = member.shares.at(0);
        QCOMPARE(std::tuple(share.members, share.ready, share.here), std::tuple(3, 2, 1));
        QCOMPARE(member.majoritiesLost(), 1);
        QCOMPARE(survey.nodes.at("dead-node-3.internal").majoritiesLost(), 0);
        QVERIFY(!(Share{{}, 3, 3, 1}).losesMajority());
        QVERIFY((Share{{}, 4, 4, 2}).losesMajority());

        const Snapshot silent = example("silent-node"); // Its pods are on a node that is down.
        QVERIFY(surveyNodes(silent, {}).zones.at("silent-node-0").shares.empty());
        QCOMPARE(surveyNodes(silent, {}).zones.at("silent-node-0").localDisks.size(), 3);
    }

    void tellsWhoOwnsAndUses() {
        const Snapshot snapshot = example("shared-account");
        const OwnershipGraph graph(snapshot);
        const Relations account =
            relationsOf(graph, snapshot.named("sa", "shared-account", "simplyblock-storage-node-sa"));
        QCOMPARE(namesIn(account.sections.at(0)), QStringList{"StorageNodeSet expansion"});
        QCOMPARE(namesIn(account.sections.at(2)).filter("Pod ").size(), 4);

        const Relations all = relationsIn(graph, "shared-account");
        QCOMPARE(namesIn(all.sections.at(0)), (QStringList{"StorageNodeSet base", "StorageNodeSet expansion"}));
        for (const Diagram::Node& node : all.diagram.nodes())
            if (node.id.kind == resources::pods.kind)
                QVERIFY(node.id.name.contains(node.group.value().name));

        const Snapshot partial = without(snapshot, resources::pods);
        const Relations doubted =
            relationsOf(OwnershipGraph(partial), partial.named("sa", "shared-account", "simplyblock-storage-node-sa"));
        QVERIFY(doubted.caveats.front().english().contains(QRegularExpression(R"(could use it.*\bPod\b)")));
    }

    void anOutlineHidesNothingThatDoesNotHold() {
        const Snapshot snapshot = example("deadlock");
        std::vector<Link> proof = scan(snapshot, snapshot, {}).causes().front()->proof;
        QCOMPARE(outlineOf(proof).size(), 3);
        for (Link& link : proof) {
            for (const Truth truth : {Truth::Fails, Truth::Unknown}) {
                link.truth = truth;
                QCOMPARE(allOf(outlineOf(proof)), truth);
            }
            link.truth = Truth::Holds;
        }
    }

    void countsFindingsAndIncidents() {
        const Snapshot snapshot = example("silent-node");
        const Scan found = scan(snapshot, snapshot, {});
        QCOMPARE(Tally::of(found).inWords().english(), "3 findings in 1 incident");
        QVERIFY(toPlainText(found).startsWith("3 findings in 1 incident.\n"));
    }
};

const Suite<ExploreTests> exploreTests;

} // namespace unknot

#include "explore_tests.moc"
