#include "core/model/decoder.h"
#include "core/model/files.h"
#include "core/model/object_codec.h"
#include "core/model/snapshot_format.h"
#include "core/sources/dumps/dump.h"
#include "core/sources/dumps/examples.h"
#include "tests/core/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryFile>

namespace unknot {

class KindTests : public QObject {
    Q_OBJECT

    static ObjectPtr decoded(const QJsonObject& json) { return Decoder().selfDescribed(QJsonDocument(json).toJson()); }

    static QJsonObject sampleOf(const Kind& kind) {
        for (const QJsonValue each : QJsonDocument::fromJson(readTextFile(TESTS "/core/every_field.json")).array())
            if (Kind::of(each["apiVersion"].toString(), each["kind"].toString()) == kind)
                return each.toObject();
        return {};
    }

    /// A snapshot file of the samples, after `edit` has had its way with what it says of its fields.
    static Snapshot storedWith(const std::function<void(QJsonObject& file)>& edit) {
        QByteArray bytes;
        writeSnapshot(readDump({TESTS "/core/every_field.json"}).snapshot,
                      [&](const QByteArray& piece) { bytes += piece; });
        QJsonObject file = QJsonDocument::fromJson(bytes).object();
        edit(file);
        return reread(QJsonDocument(file).toJson());
    }

    static Snapshot reread(const QByteArray& bytes) {
        QTemporaryFile file;
        if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
            qFatal("No scratch file");
        return readDump({file.fileName()}).snapshot;
    }

    static Snapshot savedAgain(const Snapshot& snapshot) {
        QByteArray bytes;
        writeSnapshot(snapshot, [&](const QByteArray& piece) { bytes += piece; });
        return reread(bytes);
    }

private Q_SLOTS:
    void everyFieldIsReadAndSurvivesAFile_data() {
        QTest::addColumn<Kind>("kind");
        std::apply(
            [](const auto&... each) {
                for (const Kind& kind : {each.kind...})
                    if (!ownFieldNames(kind).empty())
                        QTest::newRow(qPrintable(kind.qualified())) << kind;
            },
            declaredKinds());
    }

    void everyFieldIsReadAndSurvivesAFile() {
        QFETCH(const Kind, kind);
        const QJsonObject sample = sampleOf(kind);
        QVERIFY2(!sample.isEmpty(), "Add an object with every field to every_field.json");
        const ObjectPtr full = decoded(sample);
        const ObjectPtr empty = decoded({{"apiVersion", sample["apiVersion"]},
                                         {"kind", sample["kind"]},
                                         {"metadata", QJsonObject{{"name", "empty"}, {"uid", "empty"}}}});
        // A field that the sample leaves at its default could go unwritten unseen.
        const QStringList set = differingFields(*full, *empty);
        for (const FieldNames& field : ownFieldNames(kind))
            QVERIFY2(set.contains(field.name), qPrintable(field.name));
        for (const FieldNames& field : metadataFieldNames())
            QVERIFY2(set.contains(field.name) || kind != resources::pods.kind, qPrintable(field.name));
        for (const ObjectPtr& object : {full, empty})
            QCOMPARE(differingFields(*decoded(writeObject(*object)), *object), QStringList());
    }

    void theExamplesSurviveAFile() {
        for (const Example& example : examples()) {
            const Snapshot read = example.read().snapshot;
            const Snapshot again = savedAgain(read);
            for (const auto& [kind, store] : read.stores())
                for (const ObjectPtr& object : store.objects)
                    QCOMPARE(differingFields(again.named(kind.qualified(), object->ns(), object->name()), *object),
                             QStringList());
        }
    }

    void aFieldThatAFileLacksIsUnknown() {
        const Snapshot today = storedWith([](QJsonObject&) {});
        QCOMPARE(today.require<ClusterRole>({}, "role").rules.valueOr({}).size(), 1);
        QCOMPARE(today.require<DaemonSet>("a", "daemons").rolledOut, MaybeUnknown(false));

        QCOMPARE(today.require<Budget>("a", "budget").desiredHealthy, 2);

        const Snapshot released = storedWith([](QJsonObject& file) { file.remove("fields"); });
        for (const Snapshot& old : {released, savedAgain(released)}) {
            QVERIFY(old.require<ClusterRole>({}, "role").rules.known() == nullptr);
            QVERIFY(old.require<DaemonSet>("a", "daemons").rolledOut.known() == nullptr);
            QCOMPARE(old.require<DaemonSet>("a", "daemons").account, "runner");
            // That release kept only the metadata of a budget, which must not read as one that covers no pod.
            QVERIFY(old.find<Budget>("a", "budget").gap);
        }
    }

    void aKindWhosePlainFieldsAFileLacksIsNotRead() {
        const Snapshot stored = storedWith([](QJsonObject& file) {
            QJsonObject fields = file["fields"].toObject();
            QStringList held = fields["Node"].toVariant().toStringList();
            held.removeAll("spec.taints.effect");
            fields["Node"] = QJsonArray::fromStringList(held);
            file["fields"] = fields;
        });
        for (const Snapshot& old : {stored, savedAgain(stored)}) {
            const Lookup<Node> node = old.find<Node>({}, "node");
            QVERIFY(node.object == nullptr && node.gap && !node.isAbsent());
            QVERIFY(old.list<Node>().gap);
            QVERIFY_THROWS_EXCEPTION(Error, (void)old.require<Node>({}, "node"));
            QCOMPARE(old.named("node", {}, "node").uid, "uid-node");
        }
    }

    void anObjectIsNeverTakenForAnotherType() {
        const Snapshot snapshot = readDump({TESTS "/core/every_field.json"}).snapshot;
        const Lookup<Pod> mistaken = snapshot.find<Pod>("a", "deployment", resources::deployments);
        QVERIFY(mistaken.object == nullptr && mistaken.gap);
    }
};

const Suite<KindTests> kindTests;

} // namespace unknot

#include "kind_tests.moc"
