#pragma once

#include "core/rules/claims/group.h"
#include "core/rules/replicas/roll_call.h"

namespace unknot::replicas {

/// The names of an application's claim templates.
struct Disks {
    /// A pattern for those that it replicates, where a pod has several. Empty if it replicates all.
    QString data;
    QStringList caches; // Their content needs no copy.
};

/// How to ask one application. Each has a file in applications/, and a line in applications.inc.
struct Adapter {
    QString name;
    /// The labels that the members of the pod's cluster share. Nothing if the pod is not this application's.
    std::optional<Selector> (*clusterOf)(const Pod&) = nullptr;
    Disks disks;
    /// Sets the answer, its text and what is at stake, and the steps that will be left if it can tell them better.
    ReplicaReport (*judge)(RollCall&) = nullptr;
    KubectlLine (*checkByHand)(const RollCall&) = nullptr;
    /// Optional.
    std::vector<StepLeft> (*afterwards)(const RollCall&) = nullptr;
    /// Optional. `goal` starts at 0 and is kept between looks, for the position that the new member has to reach.
    Recovery (*follow)(RollCall&, qint64& goal) = nullptr;
    /// Optional. Holds if the pod's old disk would still be let in.
    Link (*judgeReturn)(RollCall&) = nullptr;
};

#define APPLICATION(name)                                                                                              \
    namespace name {                                                                                                   \
    extern const Adapter adapter;                                                                                      \
    }
#include "core/rules/replicas/applications.inc"
#undef APPLICATION

/// The pod's own values of those of these labels that it has.
Selector sharing(const Pod& pod, const QStringList& labels);
bool hasLabel(const Pod& pod, const QString& key, const QString& value);

constexpr Rule stillAMember = "still-a-member";

ReplicaReport safe(const Text& figures);
ReplicaReport unsafe(Text reason, ReplicaReport::Stake atStake = {});
ReplicaReport unknown(Text reason);

inline const QString componentLabel = "app.kubernetes.io/component";

} // namespace unknot::replicas
