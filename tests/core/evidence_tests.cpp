#include "core/model/json.h"
#include "core/model/overlay.h"
#include "core/model/stoppable_evidence.h"
#include "core/reports/records/transcript.h"
#include "core/sources/dumps/examples.h"
#include "core/sources/kube/live_evidence.h"
#include "core/views/findings/scan.h"
#include "tests/core/run_rig.h"
#include "tests/core/suite.h"

namespace unknot {

class EvidenceTests : public QObject {
    Q_OBJECT

    static Inquiry healthOfBroker() {
        return {{"api", "v1", "namespaces", "deadlock", "pods", "rp-0:9644", "proxy", "health"},
                std::nullopt,
                [](const QByteArray& answer) {
                    return QJsonObject{{"healthy", parseJson(answer, "The broker")["healthy"]}};
                }};
    }

private Q_SLOTS:
    void anInquiryIsRecordedAndReplayed_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<bool>("isKnown");
        QTest::newRow("an answer") << 200 << QByteArray(R"({"healthy": true, "password": "s3cret"})") << true;
        QTest::newRow("malformed") << 200 << QByteArray("<html>s3cret") << false;
        QTest::newRow("forbidden") << 403 << QByteArray() << false;
    }

    void anInquiryIsRecordedAndReplayed() {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        QFETCH(const bool, isKnown);
        FakeServer server("deadlock");
        server.faults = {{atRead("proxy"), [&](FakeServer&, const Request&) { return Response{status, {}, body}; }}};
        Client client(server.connect(), {});
        const LiveEvidence live(client);
        const Transcript transcript(live);
        const Answer asked = transcript.ask(healthOfBroker());
        QVERIFY(!compactJson(transcript.toJson()).contains("s3cret"));

        const Replay replay(transcript.toJson());
        for (const Answer& answer : {asked, replay.ask(healthOfBroker())}) {
            QCOMPARE(answer.gap.has_value(), !isKnown);
            QCOMPARE(answer.facts["healthy"].toBool(), isKnown);
        }
        QCOMPARE(replay.unanswered(), QStringList());
    }

    void whatWasNeverAskedIsUnknown() {
        const Replay replay{QJsonObject()};
        QVERIFY(replay.ask(healthOfBroker()).gap);
        QVERIFY(replay.list<Pod>({.node = "a"}).gap);
        QVERIFY(!replay.find<Node>({}, "a").isAbsent());
        QCOMPARE(replay.unanswered().size(), 3);
        QVERIFY(examples().front().read().snapshot.ask(healthOfBroker()).gap);
    }

    void anInquiryCannotWrite() {
        FakeServer server("deadlock");
        Client client(server.connect(), {});
        const Inquiry eviction{{"api", "v1", "namespaces", "deadlock", "pods", "rp-0", "eviction"}, QJsonObject()};
        QVERIFY_THROWS_EXCEPTION(std::logic_error, (void)LiveEvidence(client).ask(eviction));
    }

    void aStopEndsAScan() {
        const Snapshot snapshot = examples().front().read().snapshot;
        std::stop_source user;
        const StoppableEvidence evidence(snapshot, user.get_token());
        QVERIFY(!scan(snapshot, evidence, {}).findings.empty());
        user.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, scan(snapshot, evidence, {}));
    }

    void anOverlayAnswersWhatWouldBe() {
        const Snapshot snapshot = examples().front().read().snapshot;
        const auto& occupant = snapshot.require<Pod>("deadlock", "rp-0");
        const auto moved = std::make_shared<Pod>(snapshot.require<Pod>("deadlock", "rp-2"));
        moved->nodeName = occupant.nodeName;
        Overlay overlay(snapshot);
        overlay.remove(occupant.id);
        overlay.put(moved);
        for (const Evidence* evidence :
             std::vector<const Evidence*>{&overlay, &overlay.surroundings("pod", "deadlock", "rp-1")}) {
            QVERIFY(evidence->find<Pod>("deadlock", "rp-0").isAbsent());
            QCOMPARE(evidence->list<Pod>({"deadlock", {}, Only::All, occupant.nodeName}).items,
                     std::vector<const Pod*>{moved.get()});
            QCOMPARE(evidence->list<Pod>().items.size(), 2);
        }
        QCOMPARE(snapshot.list<Pod>().items.size(), 3);
    }
};

const Suite<EvidenceTests> evidenceTests;

} // namespace unknot

#include "evidence_tests.moc"
