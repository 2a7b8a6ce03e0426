#include "tests/fuzz/storage_readers.h"

#include "core/model/json.h"
#include "core/reports/history/history_json.h"
#include "core/reports/render/history.h"
#include "core/reports/render/incident_report.h"
#include "core/rules/claims/fullness.h"
#include "core/sources/dumps/deploy_records.h"
#include "core/sources/dumps/examples.h"
#include "core/sources/kube/usage_reader.h"
#include "core/views/history/history_topics.h"

namespace unknot {

namespace {

class AlwaysAnswering final : public Transport {
public:
    explicit AlwaysAnswering(QByteArray body) : m_body(std::move(body)) {}

    Response exchange(const Request& /*request*/, const Credential& /*credential*/, const StreamListener* /*listener*/,
                      const std::stop_token& /*stop*/) override {
        return {200, "OK", m_body};
    }

private:
    QByteArray m_body;
};

class OneRelease final : public Evidence {
public:
    explicit OneRelease(const QByteArray& release)
        : m_json(compactJson(
              QJsonObject{{"data", QJsonObject{{"release", QString::fromLatin1(release.toBase64().toBase64())}}}})) {
        m_secret.id = resources::secrets.id("shop", "release");
    }

    [[nodiscard]] QDateTime now() const override { return {}; }
    [[nodiscard]] Answer ask(const Question& question) const override {
        if (std::holds_alternative<ListObjects>(question))
            return {{&m_secret}};
        return {.facts = {{"json", m_json}}};
    }

private:
    QString m_json;
    Object m_secret;
};

} // namespace

void readUsage(const QByteArray& bytes) {
    Client client(std::make_shared<Cluster>(ContextConfig{"fake", "default", {QUrl("https://fake.test")}}, LoginHost(),
                                            [&](Cluster&) { return std::make_unique<AlwaysAnswering>(bytes); }),
                  {});
    const Claim claim;
    const Volume volume;
    for (const UsageReport& report :
         {UsageReport::ofKubelet(client, "node"), UsageReport::ofPrometheus(client, "a/b:1")})
        for (const auto& [id, usage] : report.byClaim)
            (void)Fullness{&claim, &volume, Usage::fromJson(usage.toJson())}.inWords().english();
}

void readRelease(const QByteArray& bytes) {
    const OneRelease evidence(bytes);
    (void)RecordsIn(evidence).release("shop", "shop", ReleaseRevision::Deployed);
}

void readHistory(const QByteArray& bytes) {
    static const Snapshot snapshot = std::ranges::find(examples(), "silent-node", &Example::name)->read().snapshot;
    static const Scan found = scan(snapshot, snapshot, {});
    History history;
    for (const QByteArray& line : bytes.split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (const auto change = storedChange(json))
            history.changes << *change;
        else if (json.contains("downtimes"))
            history.followed.push_back(storedIncident(json));
        else if (json.contains("volume"))
            history.disks[json["volume"].toString()] = storedDisk(json);
        else if (json.contains("server"))
            history = storedHistory(json);
    }
    history.observe({snapshot, found, {}, snapshot, {}, {}});
    (void)HistoryTopics::of(history, {}).claimsWithLosses();
    toJson(history, {});
    for (const Incident* incident : history.incidents({}))
        markdownOfBlocks(tellIncident(history, *incident, {}));
}

} // namespace unknot
