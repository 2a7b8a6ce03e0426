#include "tests/fuzz/answers.h"

#include "core/model/error.h"
#include "core/model/objects.h"
#include "core/rules/replicas/replicas.h"
#include "core/sources/dumps/dump.h"

#include <QDir>
#include <QFileInfo>

namespace unknot {

namespace {

class AnsweringPods final : public Evidence {
public:
    AnsweringPods(const Snapshot& cluster, QList<QByteArray> bodies)
        : m_cluster(&cluster), m_bodies(std::move(bodies)) {}

    [[nodiscard]] QDateTime now() const override { return m_cluster->now(); }
    [[nodiscard]] Answer ask(const Question& question) const override {
        const auto* asked = std::get_if<AskPods>(&question);
        if (asked == nullptr)
            return m_cluster->ask(question);
        Answer all;
        for (const PodQuery& query : asked->queries)
            all.each.push_back(answerTo(query, m_bodies[std::ssize(all.each) % m_bodies.size()]));
        return all;
    }

private:
    static Answer answerTo(const PodQuery& query, QByteArray body) {
        const bool isUnavailable = body.startsWith('!');
        try {
            return {.facts = query.pick(isUnavailable ? 503 : 200, body.replace('|', '\n').mid(isUnavailable ? 1 : 0))};
        } catch (const Error& error) {
            return {.gap = Gap{Gap::Reason::Failed, error.message()}};
        }
    }

    const Snapshot* m_cluster;
    QList<QByteArray> m_bodies;
};

/// tests/fuzz/applications.py writes them.
const std::map<QByteArray, Snapshot>& clusters() {
    static const auto all = [] {
        std::map<QByteArray, Snapshot> read;
        for (const QFileInfo& file : QDir("applications").entryInfoList(QDir::Files))
            read.emplace(file.baseName().toUtf8(), readDump({file.filePath()}).snapshot);
        if (read.empty())
            qFatal("No application's cluster was found");
        return read;
    }();
    return all;
}

} // namespace

void readAnswers(const QByteArray& bytes) {
    const QList<QByteArray> lines = bytes.split('\n');
    const auto cluster = clusters().find(lines.first());
    if (cluster == clusters().end() || lines.size() < 2)
        return;
    const AnsweringPods evidence(cluster->second, lines.mid(1));
    const Pod& pod = evidence.require<Pod>("deadlock", "rp-1");
    const QStringList claims{"datadir-rp-1"};
    const ReplicaReport report = askReplicas(evidence, pod, claims, {});
    if (report.application.isEmpty() || report.describe().english().isEmpty())
        qFatal("The application was not recognised");
    (void)followerOf(pod, claims, {}, report)(evidence);
    (void)judgeReadmission(evidence, pod, claims, {});
}

} // namespace unknot
