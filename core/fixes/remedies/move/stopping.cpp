#include "core/fixes/remedies/move/stopping.h"

#include <QJsonDocument>

namespace unknot::move {

namespace {

/// A kubelet needs a moment to learn of a deletion, and gives even a pod without a grace period two seconds.
constexpr int slackSeconds = 5;

/// Its replacement can have the same name, so only the first deletion counts.
QJsonObject pickEnd(const QByteArray& events) {
    for (const QByteArray& line : events.split('\n')) {
        const QJsonDocument event = QJsonDocument::fromJson(line);
        if (event["type"] != "DELETED")
            continue;
        bool hasEnded = true;
        for (const QString list : {"initContainerStatuses", "containerStatuses", "ephemeralContainerStatuses"})
            for (const QJsonValue each : event["object"]["status"][list].toArray())
                hasEnded = hasEnded && !each["state"]["running"].isObject();
        return {{"uid", event["object"]["metadata"]["uid"]}, {"hasEnded", hasEnded}};
    }
    return {};
}

} // namespace

Stopping::Stopping(const Evidence& evidence, const Step& eviction) : m_eviction(eviction) {
    const auto pick = [](const QByteArray& body) {
        const QJsonDocument pod = parseJson(body, "pod");
        return QJsonObject{{"grace", pod["spec"]["terminationGracePeriodSeconds"]},
                           {"version", pod["metadata"]["resourceVersion"]}};
    };
    const ObjectId& id = eviction.object;
    const Answer answer =
        evidence.ask(Inquiry{{"api", "v1", "namespaces", id.ns, "pods", id.name}, std::nullopt, pick});
    if (answer.gap)
        throw Error(answer.gap->cause);
    m_graceSeconds = answer.facts["grace"].toInteger();
    m_version = answer.facts["version"].toString();
}

std::optional<Text> Stopping::pendingRemoval(const Evidence& evidence) {
    if (const Pod* pod = stillIn<Pod>(evidence, m_eviction)) {
        m_version = pod->resourceVersion;
        if (pod->hasFinished())
            m_hasEnded = Truth::Holds;
    } else if (!m_goneAt.isValid()) {
        m_goneAt = evidence.now();
    }
    // Without a grace period, the object always goes first.
    if (m_goneAt.isValid() && (m_graceSeconds > 0 || evidence.now() >= m_goneAt.addSecs(slackSeconds)))
        return std::nullopt;
    return Text::tr("%1 to stop").with(m_eviction.object.name);
}

void Stopping::lookBack(const Evidence& evidence) {
    if (m_hasEnded != Truth::Unknown)
        return;
    const ObjectId& id = m_eviction.object;
    const Answer answer = evidence.ask(Inquiry{.path = {"api", "v1", "namespaces", id.ns, "pods"},
                                               .pick = pickEnd,
                                               .timeout = std::chrono::seconds(5),
                                               .parameters = {{"watch", "true"},
                                                              {"fieldSelector", "metadata.name=" + id.name},
                                                              {"resourceVersion", m_version},
                                                              {"timeoutSeconds", "1"}}});
    m_hasEnded =
        answer.facts["hasEnded"].toBool() && answer.facts["uid"] == m_eviction.uid ? Truth::Holds : Truth::Fails;
}

std::optional<Text> Stopping::pendingEnd(const Evidence& evidence) const {
    // The mover then has time for one more look at the disk.
    if (m_hasEnded == Truth::Holds || evidence.now() >= m_goneAt.addSecs(m_graceSeconds + 2LL * slackSeconds))
        return std::nullopt;
    return Text::tr("the grace period of %1 to end, because Unknot did not see its containers stop")
        .with(m_eviction.object.name);
}

} // namespace unknot::move
