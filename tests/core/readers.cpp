#include "core/fixes/remedies/unbind/parts.h"
#include "core/model/quantity.h"
#include "core/reports/render/commands.h"
#include "core/sources/dumps/json_splitter.h"
#include "core/sources/kube/inspect.h"
#include "core/sources/kube/json_to_yaml.h"
#include "core/sources/kube/wire.h"
#include "tests/core/core_tests.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace unknot {

void CoreTests::durations() {
    for (const auto& [written, milliseconds] :
         std::map<QString, qint64>{{"0", 0}, {"90s", 90'000}, {"1h30m", 5'400'000}, {"1.5m", 90'000}, {"250ms", 250}}) {
        QCOMPARE(parseDuration(written).count(), milliseconds);
        QCOMPARE(parseDuration(formatDuration(Duration(milliseconds))).count(), milliseconds);
    }
    for (const QString bad : {"", "5", "-1s", "1d", "1 s", "99999999999h"})
        QVERIFY_THROWS_EXCEPTION(Error, parseDuration(bad));
}

void CoreTests::quantities() {
    for (const auto& [written, amount] : std::map<std::string, double>{{"250m", 0.25},
                                                                       {"2", 2},
                                                                       {"1Ki", 1024},
                                                                       {"1.5Gi", 1610612736},
                                                                       {"3k", 3000},
                                                                       {"2M", 2e6},
                                                                       {"1e3", 1000},
                                                                       {"", 0},
                                                                       {"lots", 0}})
        QCOMPARE(parseQuantity(written), amount);
}

void CoreTests::selectors() {
    const Labels labels{{"app", "db"}, {"tier", "7"}};
    for (const QString matching :
         {"", "app=db", "app==db,tier", "app in (web, db)", "zone!=a", "!zone", "tier>6", "zone notin (a)"})
        QVERIFY2(Selector::parse(Selector::parse(matching).toString()).matches(labels), qPrintable(matching));
    for (const QString other : {"app=web", "app=db,zone", "app notin (db)", "!app", "tier<7", "app="})
        QVERIFY2(!Selector::parse(other).matches(labels), qPrintable(other));
    for (const QString bad : {"=db", "app=d b", "app in db", "a,,b", "app=<b>"})
        QVERIFY_THROWS_EXCEPTION(Error, Selector::parse(bad));
}

void CoreTests::proxyVariables() {
    const auto isProxied = [](const QString& server, const QString& exclusions) {
        QProcessEnvironment environment;
        environment.insert("https_proxy", "proxy.test:3128");
        environment.insert("NO_PROXY", exclusions);
        return proxyFor({QUrl(server)}, environment).type() == QNetworkProxy::HttpProxy;
    };
    for (const QString exclusions : {"*", "example.test", "other, .example.test", "API.example.test:6443"})
        QVERIFY2(!isProxied("https://api.example.test:6443", exclusions), qPrintable(exclusions));
    for (const QString exclusions : {"", "ample.test", ".api.example.test", "api.example.test:443", "10.0.0.0/8"})
        QVERIFY2(isProxied("https://api.example.test:6443", exclusions), qPrintable(exclusions));
    QVERIFY(!isProxied("https://10.1.2.3", "10.0.0.0/8"));
    QVERIFY(!isProxied("https://127.0.0.1:6443", ""));
}

void CoreTests::piecesOfADumpMayEndAnywhere() {
    const QByteArray stream = R"({"a":"}\"[","items" : [ {"b":["\\"]} , {"items":[{}]} ],"kind":"List"} --- [{"c":1}])";
    const QByteArrayList expected{R"({"b":["\\"]})", R"({"items":[{}]})", R"({"a":"}\"[","items" : [],"kind":"List"})",
                                  R"({"c":1})", "[]"};
    for (qsizetype size = 1; size <= stream.size(); ++size) {
        QByteArrayList seen;
        const auto note = [&](const QByteArray& json, qint64) { seen << QByteArray(json.constData(), json.size()); };
        ForeignText foreign;
        JsonSplitter splitter(note, note, foreign);
        for (qsizetype at = 0; at < stream.size(); at += size)
            splitter.feed(stream.mid(at, size));
        splitter.finish();
        QCOMPARE(seen, expected);
    }
}

void CoreTests::theInspectorWithholdsSecrets() {
    const QString yaml = toYaml(withoutSecrets(QJsonDocument::fromJson(R"({
        "metadata": {"name": "shown", "annotations": {"kubectl.kubernetes.io/last-applied-configuration": "s3cret"}},
        "data": {"a": "s3cret"}, "spec": {"adminPassword": "s3cret", "port": "80",
        "mountOptions": ["password=s3cret"], "parameters": {"clientSecret": "s3cret", "restuserkey": "s3cret"}, "containers": [
        {"args": ["--key=s3cret"], "env": [{"name": "KEY", "value": "s3cret"}]}]}})")
                                                   .object()));
    QVERIFY2(!yaml.contains("s3cret") && yaml.contains("name: shown") && yaml.contains("name: KEY") &&
                 yaml.contains("port: \"80\""),
             qPrintable(yaml));
}

void CoreTests::eventNotesFit() {
    QCOMPARE(unbind::eventNote("Exempt:", QString("a b c d e f g h i j").split(' ')),
             "Exempt: a, b, c, d, e, f, g, h (+2 more)");
    const QString note = unbind::eventNote("Exempt:", QStringList(5, QString(200, u'ü')));
    QVERIFY(note.toUtf8().size() <= 1024 && note.endsWith("(+3 more)"));
}

void CoreTests::commandsAreQuoted() {
    const QString hostile = "a b'c\"$(d)`e`;\\\n*";
    QProcess shell;
    shell.start("sh", {"-c", shellCommand({"printf", "%s", hostile})});
    QVERIFY(shell.waitForFinished());
    QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()), hostile);
}

} // namespace unknot
