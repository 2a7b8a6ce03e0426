#pragma once

#include "core/rules/replicas/roll_call.h"

#include <set>

namespace unknot::replicas::redpanda {

using Ids = std::set<int>;

/// What Redpanda's admin API says about the cluster, from the members that see a controller.
struct Admin {
    struct Broker {
        int id = 0;
        QString pod; // The first label of its RPC address. A broker that lost its disk shares it with its successor.
        bool isAlive = false;
        bool isDraining = false; // It is being decommissioned.
        bool isInMaintenance = false;
    };

    /// Partitions that have the same replicas and leader, or that are being moved from the same replicas.
    struct Partitions {
        Ids replicas;
        std::optional<int> leader;
        ReplicaReport::Stake stake;
    };

    enum class Depth { Brokers, Partitions };

    bool lacksController = false; // Members of a cluster answered, and none of them sees one.
    std::optional<int> controller;
    bool isStale = false;
    std::optional<int> leaderless;
    std::optional<int> underReplicated;
    std::vector<Broker> brokers;
    std::optional<std::vector<Partitions>> partitions;
    std::optional<std::vector<Partitions>> moving;
    QStringList answered;
    QMap<QString, int> brokersSeenBy; // By the members that see a controller.

    static Admin ask(RollCall& call, Depth depth);
    [[nodiscard]] std::vector<Broker> at(const QString& pod) const;
};

} // namespace unknot::replicas::redpanda
