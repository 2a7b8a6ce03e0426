#include "core/rules/replicas/roll_call.h"

#include "core/model/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot::replicas {

namespace {

QJsonObject pickNamedPorts(const QByteArray& pod) {
    QJsonObject ports;
    for (const QJsonValue container : parseJson(pod, "Pod")["spec"]["containers"].toArray())
        for (const QJsonValue port : container["ports"].toArray())
            if (const QString name = port["name"].toString(); !name.isEmpty() && !ports.contains(name))
                ports[name] = port["containerPort"];
    return ports;
}

bool isRunning(const Pod& pod) {
    return pod.phase == u"Running" && !pod.nodeName.isEmpty() && !pod.terminating;
}

} // namespace

RollCall::RollCall(const Evidence& source, const Pod& subject, Listing<Pod> listed, bool mayAsk)
    : evidence(source), pod(subject), m_members(std::move(listed.items)) {
    std::erase_if(m_members, [](const Pod* each) { return each->hasFinished(); });
    if (listed.gap)
        m_obstacle = Text::tr("the application's pods could not be listed (%1)").with(listed.gap->cause);
    else if (!mayAsk)
        m_obstacle = Text(Advice::AllowProbes);
    else if (running().empty())
        m_obstacle = Text::tr("no member is running that could be asked");
}

std::vector<const Pod*> RollCall::running() const {
    std::vector<const Pod*> found;
    std::ranges::copy_if(m_members, std::back_inserter(found), [](const Pod* each) { return isRunning(*each); });
    std::ranges::stable_partition(found, &Pod::ready);
    std::ranges::stable_partition(found, [&](const Pod* each) { return each->id == pod.id; }); // Even among few.
    return found;
}

/// Scans hold every pod, so Pod has no field for what only this needs. The members of one cluster use the same ports.
int RollCall::portOf(const Endpoint& endpoint) const {
    if (endpoint.portNames.isEmpty())
        return endpoint.usualPort;
    const Inquiry ports{{"api", "v1", "namespaces", pod.ns(), "pods", running().front()->name()}, {}, pickNamedPorts};
    const QJsonObject named = evidence.ask(ports).facts;
    for (const QString& name : endpoint.portNames)
        if (named.contains(name))
            return named[name].toInt();
    return endpoint.usualPort;
}

std::vector<Replies> RollCall::ask(const std::vector<Endpoint>& endpoints) {
    std::vector<Replies> replies(endpoints.size());
    if (m_obstacle)
        return replies;
    const std::vector<const Pod*> askable = running();
    std::vector<PodQuery> queries;
    std::vector<Replies*> destinations;
    for (size_t index = 0; index < endpoints.size(); ++index) {
        const Endpoint& endpoint = endpoints[index];
        const int port = portOf(endpoint);
        for (const Pod* each : std::span(askable).first(std::min(askable.size(), endpoint.mostAsked))) {
            queries.push_back({each->id, port, endpoint.path, endpoint.parameters, endpoint.pick});
            destinations.push_back(&replies[index]);
        }
    }
    const Answer all = evidence.ask(AskPods{queries});
    for (size_t index = 0; index < queries.size(); ++index) {
        const Answer& answer = all.gap ? all : all.each.at(index);
        const QString& name = queries[index].pod.name;
        if (!answer.gap)
            destinations[index]->insert(name, answer.facts);
        else if (answer.gap->reason == Gap::Reason::NotCollected)
            m_obstacle = answer.gap->cause;
        else if (!m_said.contains(name))
            note(name, answer.gap->cause);
        if (answer.gap && !m_firstFailure)
            m_firstFailure = Text::tr("%1 gave no usable answer: %2").with(name, answer.gap->cause);
    }
    return replies;
}

std::vector<const Pod*> RollCall::others() const {
    std::vector<const Pod*> found = m_members;
    std::erase_if(found, [&](const Pod* each) { return each->id == pod.id; });
    return found;
}

const Pod* RollCall::member(const QString& name) const {
    const auto found = std::ranges::find(m_members, name, &Pod::name);
    return found == m_members.end() ? nullptr : *found;
}

Text RollCall::whyRepliesAreMissing() const {
    return m_obstacle.value_or(m_firstFailure.value_or(Text::tr("too few members are running to get an answer")));
}

ReplicaReport RollCall::unknownForLackOfReplies() const {
    return {ReplicaAnswer::Unknown, whyRepliesAreMissing()};
}

KubectlLine RollCall::exec(const QStringList& words) const {
    std::vector<const Pod*> hosts = running();
    std::erase_if(hosts, [&](const Pod* each) { return each->id == pod.id; });
    return KubectlLine::kubectl(pod.ns(),
                                QStringList{"exec", hosts.empty() ? pod.name() : hosts.front()->name(), "--"} + words);
}

std::vector<ReplicaReport::Member> RollCall::table() const {
    std::vector<ReplicaReport::Member> rows;
    rows.reserve(m_members.size());
    for (const Pod* each : m_members) {
        const Text silence = each->id == pod.id ? Text::tr("gives up its disk")
                             : isRunning(*each) ? Text::tr("not asked")
                                                : Text::tr("not running");
        rows.push_back({each->name(), each->nodeName, each->ready, m_said.value(each->name(), silence)});
    }
    return rows;
}

} // namespace unknot::replicas
