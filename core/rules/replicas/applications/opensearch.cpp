#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/untrusted.h"

#include <QJsonDocument>

namespace unknot::replicas::opensearch {

namespace {

const QString eckCluster = "elasticsearch.k8s.elastic.co/cluster-name";

std::optional<Selector> clusterOf(const Pod& pod) {
    for (const QString& key :
         QStringList{eckCluster, "opensearch.org/opensearch-cluster", "opster.io/opensearch-cluster"})
        if (pod.labels.contains(key))
            return sharing(pod, {key});
    if (hasLabel(pod, nameLabel, "opensearch") || hasLabel(pod, nameLabel, "elasticsearch"))
        return sharing(pod, {nameLabel, instanceLabel});
    return hasLabel(pod, "chart", "elasticsearch") ? std::optional(sharing(pod, {"chart", "release"})) : std::nullopt;
}

bool saysNoManager(int status, const QByteArray& body) {
    return status == 503 && objectIn(body).value("error")["type"].toString().endsWith("_not_discovered_exception");
}

QJsonObject pickHealth(int status, const QByteArray& body) {
    if (saysNoManager(status, body))
        return {{"status", "no-manager"}};
    const QJsonObject json = objectIn(status, body);
    if (!QStringList{"green", "yellow", "red"}.contains(wordIn(json["status"])))
        throwMalformed();
    ReplicaReport::Stake red;
    const QJsonObject indices = json["indices"].toObject();
    for (auto index = indices.begin(); index != indices.end(); ++index)
        if (index.value().toObject().value("status") == "red")
            red.add(1, {wordIn(index.key())});
    return {{"status", json["status"]},
            {"nodes", numberIn(json["number_of_nodes"])},
            {"primaries", numberIn(json["active_primary_shards"])},
            {"redCount", red.count},
            {"red", QJsonArray::fromStringList(red.names)}};
}

QJsonObject pickNodes(int status, const QByteArray& body) {
    QJsonArray names;
    if (!saysNoManager(status, body))
        for (const QJsonValue node : arrayIn(arrayIn(status, body), 2000))
            names << wordIn(node["name"]);
    return {{"names", names}};
}

struct View {
    QString member;
    QJsonObject health;
    QJsonArray nodes;

    /// The two were read at the same time, and must be of the same nodes. Those must be named after their pods.
    [[nodiscard]] bool isCoherent() const { return nodes.contains(member) && health["nodes"] == countOf(nodes); }
};

/// Any member answers for the whole cluster.
std::vector<View> askMembers(RollCall& call) {
    constexpr size_t mostAsked = 5;
    const QStringList ports{"http", "https", "rest-api"};
    const QString fields = "error.type,status,number_of_nodes,active_primary_shards,indices.*.status";
    const std::vector<Replies> replies =
        call.ask({{ports,
                   9200,
                   "/_cluster/health",
                   {{"level", "indices"}, {"filter_path", fields}, {"master_timeout", "2s"}},
                   pickHealth,
                   mostAsked},
                  {ports,
                   9200,
                   "/_cat/nodes",
                   {{"format", "json"}, {"h", "name"}, {"master_timeout", "2s"}},
                   pickNodes,
                   mostAsked}});
    std::vector<View> views;
    for (const auto& [name, health] : replies[0].asKeyValueRange()) {
        views.push_back({name, health, replies[1].value(name).value("names").toArray()});
        call.note(
            name,
            health["status"] == "no-manager"
                ? Text::tr("has no cluster manager")
                : Text::tr("%1, with %n node(s)", nullptr, health["nodes"].toInt()).with(health["status"].toString()));
    }
    return views;
}

/// ECK's health has no timestamp, so it can only ever warn.
ReplicaReport judgeUnasked(const RollCall& call) {
    const QString name = call.pod.labels.value(eckCluster);
    const auto* cluster = name.isEmpty() ? nullptr : call.evidence.find<EckCluster>(call.pod.ns(), name).object;
    return cluster != nullptr && cluster->health == "red"
               ? unsafe(Text::tr("ECK last saw the cluster red, so some shards have no copy on the other nodes"))
               : call.unknownForLackOfReplies();
}

/// Emptied nodes can form a cluster of their own, which is green. Null if the view has all that should be in it.
const Pod* memberOutside(const View& view, const RollCall& call, const std::vector<View>& all) {
    for (const Pod* other : call.others())
        if (!view.nodes.contains(other->name()) &&
            (other->ready || std::ranges::count(all, other->name(), &View::member) > 0))
            return other;
    return nullptr;
}

ReplicaReport judge(RollCall& call) {
    const std::vector<View> all = askMembers(call);
    std::vector<View> views = all;
    if (views.empty())
        return judgeUnasked(call);
    std::erase_if(views, [](const View& view) { return view.health["status"] == "no-manager"; });
    if (views.empty())
        return unsafe(Text::tr("the cluster has no manager, so it lacks a quorum, and may need this disk to get one"));
    for (const View& view : views) {
        if (view.health["status"] != "red")
            continue;
        const ReplicaReport::Stake red{view.health["redCount"].toInt(), view.health["red"].toVariant().toStringList()};
        return unsafe(
            Text::tr("the cluster is red. These indices have a shard that no other node has: %1").with(red.describe()),
            red);
    }
    // While the lost node is a member, its shards count as assigned.
    if (std::ranges::any_of(views, [&](const View& view) { return view.nodes.contains(call.pod.name()); }))
        return unknown(Text::tr("the cluster still counts %1 and its shards. Check again once it has left the cluster")
                           .with(call.pod.name()));
    const auto view = std::ranges::find_if(views, &View::isCoherent);
    if (view == views.end())
        return unknown(Text::tr("the list of nodes does not show that %1 has left the cluster").with(call.pod.name()));
    if (const Pod* outsider = memberOutside(*view, call, all))
        return unknown(Text::tr("%1 and %2 are not in the same cluster").with(view->member, outsider->name()));
    if (view->health["primaries"].toInt() == 0)
        return unknown(Text::tr("the cluster has no shard at all, so it may have started from nothing"));
    return safe(Text::tr("the cluster is %1 without this node, with %n active primary shard(s)", nullptr,
                         view->health["primaries"].toInt())
                    .with(view->health["status"].toString()));
}

KubectlLine checkByHand(const RollCall& call) {
    const QString cluster = call.pod.labels.value(eckCluster);
    if (cluster.isEmpty())
        return call.exec({"curl", "--silent", "http://localhost:9200/_cluster/health?pretty"});
    const auto syntax = KubectlLine::verbatim;
    const QStringList password{"get", "secret", cluster + "-es-elastic-user", "-o",
                               "go-template=user = elastic:{{.data.elastic | base64decode}}"};
    const std::vector<const Pod*> others = call.others();
    return KubectlLine::kubectl(call.pod.ns(), password) + syntax(" | ") +
           KubectlLine::kubectl(call.pod.ns(), {"exec", "-i", others.empty() ? call.pod.name() : others.front()->name(),
                                                "--", "curl", "--silent", "--insecure", "--config", "-",
                                                "https://localhost:9200/_cluster/health?pretty"});
}

Recovery follow(RollCall& call, qint64& /*goal*/) {
    const QString& name = call.pod.name();
    const std::vector<View> views = askMembers(call);
    // An emptied node can also form a cluster of its own, which is green.
    const auto view =
        std::ranges::find_if(views, [&](const View& each) { return each.member != name && each.isCoherent(); });
    if (view == views.end())
        return {Recovery::State::Unknown,
                views.empty() ? call.whyRepliesAreMissing() : Text::tr("no other node gave the cluster's state")};
    // The old node, if it is only cut off from Kubernetes, has the same name. So the new one must say so itself.
    const auto own = std::ranges::find(views, name, &View::member);
    if (own == views.end() || !own->isCoherent() || !own->nodes.contains(view->member) || !view->nodes.contains(name))
        return {Recovery::State::Recovering, Text::tr("%1 has not joined the cluster yet").with(name)};
    if (view->health["status"] != "green")
        return {Recovery::State::Recovering,
                Text::tr("%1 has joined, and the cluster is still %2").with(name, view->health["status"].toString())};
    return {Recovery::State::CaughtUp, Text::tr("%1 has joined, and the cluster is green").with(name)};
}

} // namespace

const Adapter adapter{
    "OpenSearch/Elasticsearch", clusterOf, {"(.*-)?(data|master)"}, judge, checkByHand, nullptr, follow};

} // namespace unknot::replicas::opensearch
