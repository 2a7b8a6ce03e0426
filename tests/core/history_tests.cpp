#include "core/model/annotations.h"
#include "core/model/json.h"
#include "core/reports/render/incident_report.h"
#include "core/rules/claims/move_mark.h"
#include "core/views/history/history_topics.h"
#include "tests/core/suite.h"
#include "tests/core/watched_cluster.h"

namespace unknot {

class HistoryTests : public QObject {
    Q_OBJECT

    using Setup = std::function<void(Volume& old, Volume& fresh, Claim& claim)>;

    static Volume volumeOf(WatchedCluster& cluster, const QString& claim) {
        return cluster.copyOf<Volume>(cluster.copyOf<Claim>(claim).volumeName);
    }

    /// The claim is made anew, and gets another volume. The old one stays, Released.
    static void replaceDisk(WatchedCluster& cluster, const QString& name, const Setup& setup) {
        Volume old = volumeOf(cluster, name);
        Volume fresh = old;
        auto claim = cluster.copyOf<Claim>(name);
        claim.uid = fresh.claimRef.uid = "second-" + claim.uid;
        claim.volumeName = fresh.id.name = fresh.uid = "second-" + old.name();
        fresh.path = QString("/elsewhere");
        fresh.requiredNodeAffinity.clear();
        fresh.nodeLocal = false;
        old.phase = "Released";
        old.reclaimPolicy = "Retain";
        setup(old, fresh, claim);
        cluster.put(old);
        cluster.put(fresh);
        cluster.put(claim);
    }

    static void startOn(WatchedCluster& cluster, const QString& name, const QString& node) {
        cluster.edit<Pod>(name, [&](Pod& pod) {
            pod.uid = "second-" + pod.uid;
            pod.nodeName = node;
            pod.phase = "Running";
            pod.ready = true;
            pod.terminating = false;
            pod.readySince = cluster.now.toString(Qt::ISODate);
        });
    }

    static QString spareNodeOf(WatchedCluster& cluster) {
        for (const ObjectPtr& node : cluster.stores[resources::nodes.kind].objects)
            if (!node->as<Node>()->isDown())
                return node->name();
        return {};
    }

private Q_SLOTS:
    void tellsWhatBecameOfAVolume_data() {
        QTest::addColumn<QString>("lastSeen");
        QTest::addColumn<QString>("atItsEnd");
        QTest::addColumn<bool>("workloadStays");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("isRed");
        QTest::newRow("under Delete") << "Delete" << "" << true << "volume-erased" << true;
        QTest::newRow("with its workload") << "Delete" << "" << false << "volume-erased" << false;
        QTest::newRow("under Retain") << "Retain" << "" << true << "volume-removed" << false;
        QTest::newRow("set to Delete between two looks") << "Retain" << "Delete" << true << "volume-erased" << true;
        QTest::newRow("set to Retain between two looks") << "Delete" << "Retain" << true << "volume-removed" << false;
    }

    void tellsWhatBecameOfAVolume() {
        QFETCH(const QString, lastSeen);
        QFETCH(const QString, atItsEnd);
        QFETCH(const bool, workloadStays);
        QFETCH(const QString, change);
        QFETCH(const bool, isRed);
        WatchedCluster cluster("deadlock");
        Volume volume = volumeOf(cluster, "datadir-rp-0");
        volume.reclaimPolicy = lastSeen;
        cluster.put(volume);
        QCOMPARE(cluster.look(), QStringList{"incident-opened"});
        cluster.remove<Volume>(volume.name());
        if (!workloadStays)
            cluster.remove<StatefulSet>("rp");
        volume.reclaimPolicy = atItsEnd;
        std::vector<ObjectPtr> deleted;
        if (!atItsEnd.isEmpty())
            deleted.push_back(std::make_shared<const Volume>(volume));
        QCOMPARE(cluster.look(10, deleted).filter("volume"), QStringList{change});
        QCOMPARE(cluster.look().filter("volume"), QStringList());
        cluster.look(40 * 24 * 3600);
        QCOMPARE(HistoryTopics::of(cluster.history, {}).losses.size(), size_t(isRed ? 1 : 0));
    }

    void whatWasNotReadIsNeitherErasedNorOver() {
        for (const Resource* unread : Resources{&resources::volumes, &resources::pods, &resources::claims}) {
            WatchedCluster cluster("deadlock");
            cluster.look();
            const Store whole = std::exchange(cluster.stores[unread->kind], {*unread});
            QCOMPARE(cluster.look(600).filter(QRegularExpression("volume|empty|resolved")), QStringList());
            cluster.stores[unread->kind] = whole;
            QCOMPARE(cluster.look(600).filter(QRegularExpression("volume|empty")), QStringList());
            QVERIFY(cluster.history.followed.front().lasts());
        }
    }

    void aPodOnAnotherVolumeStartsEmptyUnlessItsDataCameAlong() {
        const auto retainedBy = [](const QString& remedy) {
            return Labels{{annotation::retainedFrom,
                           compactJson(QJsonObject{{"claim", "deadlock/datadir-rp-0"}, {"by", remedy}})}};
        };
        using Urgency = ClusterChange::Urgency;
        const std::vector<std::tuple<QString, std::optional<Urgency>, Setup>> cases{
            {"by accident", Urgency::UntilAcknowledged, [](Volume&, Volume&, Claim&) {}},
            {"after an unbind", Urgency::Notify,
             [&](Volume& old, Volume&, Claim&) { old.annotations = retainedBy("unbind"); }},
            {"after a move", {}, [&](Volume& old, Volume&, Claim&) { old.annotations = retainedBy("move"); }},
            {"after a restore", {}, [&](Volume&, Volume& fresh, Claim&) { fresh.annotations = retainedBy("unbind"); }},
            {"from a snapshot",
             {},
             [](Volume&, Volume&, Claim& claim) { claim.needs = ClaimNeeds{.source = "VolumeSnapshot s"}; }},
            {"on the same disk", {}, [](const Volume& old, Volume& fresh, Claim&) {
                 fresh.path = old.path;
                 fresh.requiredNodeAffinity = old.requiredNodeAffinity;
             }}};
        for (const auto& [name, urgency, setup] : cases) {
            WatchedCluster cluster("deadlock");
            cluster.look();
            replaceDisk(cluster, "datadir-rp-0", setup);
            QVERIFY2(cluster.look().count("started-empty") == (urgency ? 1 : 0), qPrintable(name));
            const auto empty = std::ranges::find(cluster.news, ClusterChange::Type::StartedEmpty, &ClusterChange::type);
            QVERIFY2(!urgency || empty->urgency == urgency, qPrintable(name));
            QVERIFY2(!cluster.look().contains("started-empty"), qPrintable(name));
        }
    }

    void aPodThatChangesToANewClaimStartsEmpty() {
        for (const QString way : {"instead", "as well", "from a snapshot", "filled before"}) {
            WatchedCluster cluster("deadlock");
            cluster.look();
            const auto pod = cluster.copyOf<Pod>("rp-0");
            Volume volume = volumeOf(cluster, "datadir-rp-0");
            auto claim = cluster.copyOf<Claim>("datadir-rp-0");
            claim.id.name = claim.uid = volume.claimRef.name = volume.claimRef.uid = "storage-rp-0";
            claim.volumeName = volume.id.name = volume.uid = "second";
            volume.path = QString("/elsewhere");
            volume.creationTimestamp = pod.created().addSecs(way == "filled before" ? -600 : 2).toString(Qt::ISODate);
            if (way == "from a snapshot")
                claim.needs = ClaimNeeds{.source = "VolumeSnapshot s"};
            cluster.put(volume);
            cluster.put(claim);
            QVERIFY(!cluster.look().contains("started-empty"));
            cluster.edit<Pod>("rp-0", [&](Pod& changed) {
                if (way != "as well")
                    changed.mounts.clear();
                changed.mounts.push_back({.claim = claim.name()});
            });
            QVERIFY2(cluster.look().count("started-empty") == (way == "instead" ? 1 : 0), qPrintable(way));
            QVERIFY2(!cluster.look().contains("started-empty"), qPrintable(way));
        }
    }

    void aHalfDoneMoveIsAnIncidentOnlyOnceItHasLasted() {
        WatchedCluster cluster("deadlock");
        cluster.look();
        Volume volume = volumeOf(cluster, "datadir-rp-0");
        const MoveMark mark{.id = "abc",
                            .claim = resources::claims.id("deadlock", "datadir-rp-0"),
                            .claimUid = volume.claimRef.uid,
                            .scratch = scaffoldPrefix + "abc-0"};
        volume.annotations[annotation::move] = mark.toString();
        cluster.put(volume);
        QCOMPARE(cluster.look(), QStringList());
        QCOMPARE(cluster.look(30), QStringList());
        QCOMPARE(cluster.look(10), QStringList{"incident-opened"});
        QCOMPARE(cluster.news.front().title.english(), "Unfinished move");
    }

    void aWatchOfSomeNamespacesSaysSo() {
        WatchedCluster cluster("deadlock");
        QVERIFY(cluster.history.beginWatch(cluster.now, {"db"}).text.english().endsWith("only namespace db."));
        QVERIFY(!cluster.history.beginWatch(cluster.now, {}).text.english().contains("namespace"));
    }

    void aDeadNodeIsOneIncidentUntilItsLastPodIsReady() {
        WatchedCluster cluster("silent-node");
        const QString dead = cluster.copyOf<Pod>("orders-0").nodeName;
        const QDateTime noticed = cluster.copyOf<Node>(dead).readySince();
        Heartbeat lease;
        lease.id = resources::leases.id(Heartbeat::ofNodes, dead);
        lease.renewed = noticed.addSecs(-50).toString(Qt::ISODate);
        lease.seconds = 40;
        cluster.put(lease);
        QCOMPARE(cluster.look(), QStringList({"node-down", "incident-opened"}));
        const QDateTime died = noticed.addSecs(-45);
        QCOMPARE(cluster.history.followed.front().began, died);
        QCOMPARE(cluster.history.alarms({}).size(), size_t(1));

        // The node is deleted, and for a time there is no pod, and no finding of theirs.
        const auto last = cluster.copyOf<Pod>("tickets-0");
        for (const QString pod : {"orders-0", "search-0"})
            startOn(cluster, pod, spareNodeOf(cluster));
        cluster.remove<Pod>("tickets-0");
        cluster.remove<Node>(dead);
        QVERIFY(!cluster.look(100).contains("incident-resolved"));
        QCOMPARE(cluster.history.followed.front().podsDown(), QStringList{"tickets-0"});

        cluster.put(last);
        startOn(cluster, "tickets-0", spareNodeOf(cluster));
        const QDateTime back = cluster.now;
        QVERIFY(cluster.look().contains("incident-resolved"));
        const Incident& incident = cluster.history.followed.front();
        QCOMPARE(incident.ended, back);
        const std::vector<WorkloadDowntime> downtimes = byWorkload(incident.downtimes, cluster.now);
        QCOMPARE(downtimes.size(), size_t(3));
        QCOMPARE(downtimes.front().workload.name, "tickets");
        QCOMPARE(downtimes.front().total, ageAt(died, back));
        QCOMPARE(downtimes.back().total, ageAt(died, back.addSecs(-100)));
        QVERIFY(markdownOfBlocks(tellIncident(cluster.history, incident, {})).contains(" ± 6 s"));
    }

    void aVolumeThatAnotherClaimHasTakenIsNotItsDataAnyMore() {
        WatchedCluster cluster("deadlock");
        cluster.look();
        replaceDisk(cluster, "datadir-rp-0", [](Volume& old, Volume&, Claim&) {
            old.claimRef = {"deadlock", "other", "uid-of-other"};
            old.phase = "Bound";
        });
        QVERIFY(cluster.look().contains("started-empty"));
        QVERIFY(cluster.news.front().text.english().contains("Another claim has taken"));
    }

    void anIncidentIsNotOverWhileItsDiskIsAboutToBeErased() {
        WatchedCluster cluster("deleted-claim");
        QCOMPARE(cluster.look(), QStringList{"incident-opened"});
        const Volume volume = volumeOf(cluster, "data-db-0");
        cluster.remove<Pod>("db-0");
        cluster.remove<Claim>("data-db-0");
        cluster.remove<StatefulSet>("db");
        QCOMPARE(cluster.look(600), QStringList());
        QVERIFY(
            HistoryTopics::of(cluster.history, {}).recoveries.at(0)->headline.english().contains("set Retain at once"));
        cluster.remove<Volume>(volume.name());
        QCOMPARE(cluster.look(), QStringList({"volume-erased", "incident-resolved"}));
        QCOMPARE(cluster.history.followed.front().lostClaims, QStringList{"data-db-0"});
    }

    void aReportClearsNoDataThatWasNotRead() {
        for (const bool isReplaced : {false, true}) {
            WatchedCluster cluster("silent-node");
            if (!isReplaced)
                cluster.stores[resources::volumes.kind] = {resources::volumes};
            cluster.look();
            const QString dead = cluster.copyOf<Pod>("orders-0").nodeName;
            cluster.edit<Node>(dead, [&](Node& node) {
                node.readyStatus = "True";
                node.history = Node::History{cluster.now.toString(Qt::ISODate)};
                node.uid += isReplaced ? "-new" : "";
            });
            for (const QString pod : {"orders-0", "search-0", "tickets-0"})
                startOn(cluster, pod, dead);
            QVERIFY(cluster.look().contains("incident-resolved"));
            const QString report =
                markdownOfBlocks(tellIncident(cluster.history, cluster.history.followed.front(), {}));
            QVERIFY(!report.contains("saw no volume"));
            QVERIFY(
                report.contains(isReplaced ? "A new node has taken the name" : "does not know whether data was lost"));
        }
    }

    void aSnoozeRunsOutAndAnAcknowledgementDoesNot() {
        WatchedCluster cluster("deadlock");
        cluster.look();
        History& history = cluster.history;
        const QString alarm = history.alarms({}).at(0).id;
        history.quietUntil[alarm] = cluster.now.addSecs(3600);
        QVERIFY(history.alarms({}).empty() && history.wake(cluster.now.addSecs(3599)).empty());
        QCOMPARE(history.wake(cluster.now.addSecs(3600)).size(), size_t(1));
        QCOMPARE(history.alarms({}).size(), size_t(1));
        history.quietUntil[alarm] = {};
        QVERIFY(history.wake(cluster.now.addDays(9)).empty() && history.alarms({}).empty());
    }

    void anotherClusterAtTheSameAddressErasesNothing() {
        WatchedCluster cluster("deadlock");
        const auto becomeCluster = [&](const QString& uid) {
            auto system = std::make_shared<Object>();
            system->id = resources::namespaces.id({}, "kube-system");
            system->uid = uid;
            cluster.stores[resources::namespaces.kind].objects = {system};
        };
        becomeCluster("first");
        cluster.look();
        becomeCluster("second");
        for (const Resource* kind :
             Resources{&resources::volumes, &resources::claims, &resources::pods, &resources::statefulSets})
            cluster.stores[kind->kind].objects.clear();
        QCOMPARE(cluster.look().filter(QRegularExpression("watch|volume|resolved")), QStringList{"watch-started"});
    }
};

const Suite<HistoryTests> historyTests;

} // namespace unknot

#include "history_tests.moc"
