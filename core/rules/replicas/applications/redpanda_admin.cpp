#include "core/rules/replicas/applications/redpanda_admin.h"

#include "core/rules/replicas/untrusted.h"

namespace unknot::replicas::redpanda {

namespace {

constexpr qsizetype mostBrokers = 1000;

QJsonArray idsIn(const QJsonValue& list, const char* key = nullptr) {
    std::set<qint64> sorted;
    for (const QJsonValue item : arrayIn(list, mostBrokers))
        sorted.insert(numberIn(key != nullptr ? item[QLatin1String(key)] : item));
    QJsonArray ids;
    for (const qint64 id : sorted)
        ids << id;
    return ids;
}

/// is_healthy is of no use: it is false whenever a broker is down.
QJsonObject pickOverview(int status, const QByteArray& body) {
    const QJsonObject json = objectIn(status, body);
    QJsonObject facts{{"controller", numberIn(json["controller_id"])},
                      {"size", idsIn(json["all_nodes"]).size()},
                      {"down", idsIn(json["nodes_down"])},
                      {"stale", json["unhealthy_reasons"].toArray().contains("no_health_report")}};
    for (const QString count : {"leaderless_count", "under_replicated_count"})
        if (json.contains(count))
            facts[count] = numberIn(json[count]);
    return facts;
}

QJsonObject pickBrokers(int status, const QByteArray& body) {
    QJsonArray brokers;
    for (const QJsonValue broker : arrayIn(arrayIn(status, body), mostBrokers))
        if (wordIn(broker["membership_status"]) != "removed")
            brokers << QJsonObject{{"id", numberIn(broker["node_id"])},
                                   {"pod", wordIn(broker["internal_rpc_address"]).section('.', 0, 0)},
                                   {"alive", flagIn(broker["is_alive"])},
                                   {"draining", broker["membership_status"] != "active"},
                                   {"maintenance", broker["maintenance_status"]["draining"].toBool()}};
    return {{"brokers", brokers}};
}

/// There can be tens of thousands, but few different sets of replicas.
QJsonObject grouped(const QJsonArray& rows, const char* replicasKey, const char* numberKey) {
    constexpr size_t mostGroups = 10'000;
    std::map<std::pair<Ids, int>, ReplicaReport::Stake> groups;
    for (const QJsonValue row : rows) {
        Ids replicas;
        for (const QJsonValue id : idsIn(row[QLatin1String(replicasKey)], "node_id"))
            replicas.insert(id.toInt());
        const int leader = row["leader_id"].isUndefined() ? -1 : static_cast<int>(numberIn(row["leader_id"]));
        const QString name = wordIn(row["ns"]) + '/' + wordIn(row["topic"]) + '/' +
                             QString::number(numberIn(row[QLatin1String(numberKey)]));
        ReplicaReport::Stake& stake = groups[{replicas, leader}];
        ++stake.count;
        if (stake.names.size() < ReplicaReport::Stake::mostNamed && groups.size() < 100)
            stake.names << name;
        if (replicas.empty() || groups.size() > mostGroups)
            throwMalformed();
    }
    QJsonArray written;
    for (const auto& [key, stake] : groups) {
        QJsonArray replicas;
        std::ranges::for_each(key.first, [&](int id) { replicas << id; });
        written << QJsonObject{{"replicas", replicas},
                               {"leader", key.second},
                               {"count", stake.count},
                               {"names", QJsonArray::fromStringList(stake.names)}};
    }
    return {{"groups", written}};
}

QJsonObject pickPartitions(int status, const QByteArray& body) {
    return grouped(arrayIn(status, body), "replicas", "partition_id");
}

/// The list of partitions shows where a move leads, not who has the data.
QJsonObject pickMoves(int status, const QByteArray& body) {
    return grouped(arrayIn(status, body), "previous_replicas", "partition");
}

std::optional<int> numberIfAny(const QJsonValue& value) {
    return value.toInt(-1) >= 0 ? std::optional(value.toInt()) : std::nullopt;
}

std::optional<std::vector<Admin::Partitions>> groupsFrom(const Replies& replies, const QStringList& members) {
    const auto member = std::ranges::find_if(members, [&](const QString& name) { return replies.contains(name); });
    if (member == members.end())
        return std::nullopt;
    std::vector<Admin::Partitions> groups;
    for (const QJsonValue group : replies[*member].value("groups").toArray()) {
        groups.push_back(
            {{}, numberIfAny(group["leader"]), {group["count"].toInt(), group["names"].toVariant().toStringList()}});
        for (const QJsonValue id : group["replicas"].toArray())
            groups.back().replicas.insert(id.toInt());
    }
    return groups;
}

} // namespace

Admin Admin::ask(RollCall& call, Depth depth) {
    constexpr size_t few = 3;
    const auto endpoint = [](const QString& path, PodQuery::Pick pick, size_t mostAsked,
                             const QMap<QString, QString>& parameters = {}) {
        return Endpoint{{"admin"}, 9644, path, parameters, pick, mostAsked};
    };
    const size_t deeply = depth == Depth::Partitions ? few : 0;
    const std::vector<Replies> replies =
        call.ask({endpoint("/v1/cluster/health_overview", pickOverview, Endpoint::everyMember),
                  endpoint("/v1/brokers", pickBrokers, few),
                  endpoint("/v1/cluster/partitions", pickPartitions, deeply, {{"with_internal", "true"}}),
                  endpoint("/v1/partitions/reconfigurations", pickMoves, deeply)});
    Admin admin{.answered = replies[0].keys()};
    QStringList informed;
    QJsonArray down;
    for (const auto& [name, overview] : replies[0].asKeyValueRange()) {
        const auto controller = numberIfAny(overview["controller"]);
        const bool isInformed = controller && !overview["down"].toArray().contains(*controller);
        const int size = overview["size"].toInt();
        call.note(name, isInformed ? Text::tr("sees the controller, and %1 of %2 brokers up")
                                         .with(QString::number(size - overview["down"].toArray().size()),
                                               QString::number(size))
                                   : Text::tr("sees no controller"));
        admin.lacksController = admin.lacksController || size > 1;
        // An emptied broker can start a cluster of its own, which is its own controller.
        if (!isInformed || size == 1)
            continue;
        informed << name;
        admin.brokersSeenBy.insert(name, size);
        admin.controller = controller;
        admin.isStale = admin.isStale || overview["stale"].toBool();
        admin.leaderless = std::max(admin.leaderless, numberIfAny(overview["leaderless_count"]));
        admin.underReplicated = std::max(admin.underReplicated, numberIfAny(overview["under_replicated_count"]));
        std::ranges::copy(overview["down"].toArray(), std::back_inserter(down));
    }
    admin.lacksController = admin.lacksController && informed.isEmpty();
    const auto listing = std::ranges::find_if(informed, [&](const QString& name) { return replies[1].contains(name); });
    if (listing != informed.end())
        for (const QJsonValue broker : replies[1][*listing].value("brokers").toArray())
            admin.brokers.push_back({broker["id"].toInt(), broker["pod"].toString(),
                                     broker["alive"].toBool() && !down.contains(broker["id"]),
                                     broker["draining"].toBool(), broker["maintenance"].toBool()});
    admin.partitions = groupsFrom(replies[2], informed);
    admin.moving = groupsFrom(replies[3], informed);
    return admin;
}

std::vector<Admin::Broker> Admin::at(const QString& pod) const {
    std::vector<Broker> found = brokers;
    std::erase_if(found, [&](const Broker& each) { return each.pod != pod; });
    return found;
}

} // namespace unknot::replicas::redpanda
