#include "core/rules/claims/redpanda.h"
#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/applications/redpanda_admin.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::replicas::redpanda {

namespace {

std::optional<Selector> clusterOf(const Pod& pod) {
    if (!unknot::redpanda::isBroker(pod) && !hasLabel(pod, nameLabel, "redpanda"))
        return std::nullopt;
    return sharing(pod, pod.labels.contains(instanceLabel)
                            ? QStringList{instanceLabel, nameLabel}
                            : QStringList{nameLabel, "cluster.redpanda.com/broker", "app.kubernetes.io/managed-by"});
}

KubectlLine rpkBrokers(const RollCall& call, const QStringList& words) {
    return call.exec(QStringList{"rpk", "redpanda", "admin", "brokers"} + words);
}

/// A pod's preStop hook turns maintenance mode on, and its successor turns it off only for its own new id.
bool isLeftInMaintenance(const Admin::Broker& broker) {
    return !broker.isAlive && broker.isInMaintenance;
}

/// For the ids that the pod had, and that are down.
std::vector<StepLeft> decommissioning(const RollCall& call, const Admin& admin) {
    std::vector<StepLeft> steps;
    for (const Admin::Broker& ghost : admin.at(call.pod.name())) {
        const QString id = QString::number(ghost.id);
        if (isLeftInMaintenance(ghost))
            steps.push_back(
                {Text::tr("Take the old id %1 out of maintenance mode. It can keep the new broker from joining.")
                     .with(id),
                 call.exec({"rpk", "cluster", "maintenance", "disable", id})});
        if (!ghost.isAlive && !ghost.isDraining)
            steps.push_back({Text::tr("Once the broker is back under a new id, decommission its old id %1. After this, "
                                      "the old disk cannot be restored.")
                                 .with(id),
                             rpkBrokers(call, {"decommission", id, "--force"})});
        if (!ghost.isAlive)
            steps.push_back({Text::tr("Follow the progress as the partitions move off the old id %1.").with(id),
                             rpkBrokers(call, {"decommission-status", id})});
    }
    return steps;
}

std::vector<StepLeft> afterwards(const RollCall& call) {
    return {{Text::tr("The broker comes back under a new id. Find its old id, which is not alive, and pass it to rpk "
                      "redpanda admin brokers "
                      "decommission --force. After that, the old disk cannot be restored."),
             rpkBrokers(call, {"list"})}};
}

bool hasMajority(const Ids& replicas, const Ids& live) {
    return 2 * std::ranges::count_if(replicas, [&](int id) { return live.contains(id); }) > std::ssize(replicas);
}

/// Of the partitions with a replica on the lost disk, those that these brokers cannot carry on.
ReplicaReport::Stake withoutMajority(const std::vector<Admin::Partitions>& groups, const Ids& lost, const Ids& live) {
    ReplicaReport::Stake stake;
    for (const Admin::Partitions& group : groups)
        if (std::ranges::any_of(lost, [&](int id) { return group.replicas.contains(id); }) &&
            !hasMajority(group.replicas, live))
            stake.add(group.stake.count, group.stake.names);
    return stake;
}

/// Old releases name no leaders. They count the leaderless, though not those without any live replica.
bool areAllLed(const Admin& admin, const std::vector<Admin::Partitions>& groups, const Ids& live) {
    if (std::ranges::none_of(groups, [](const Admin::Partitions& group) { return group.leader.has_value(); }))
        return admin.leaderless == 0;
    return std::ranges::all_of(
        groups, [&](const Admin::Partitions& group) { return live.contains(group.leader.value_or(-1)); });
}

ReplicaReport judgePartitions(const RollCall& call, const Admin& admin) {
    Ids all;
    Ids lost;
    Ids live;
    Ids heard; // The cluster is slow to notice a death, so a broker whose pod is here must have answered.
    for (const Admin::Broker& broker : admin.brokers) {
        all.insert(broker.id);
        if (broker.pod == call.pod.name())
            lost.insert(broker.id);
        else if (broker.isAlive)
            live.insert(broker.id);
        if (live.contains(broker.id) && (call.member(broker.pod) == nullptr || admin.answered.contains(broker.pod)))
            heard.insert(broker.id);
    }
    if (lost.empty())
        return unknown(Text::tr("no broker has the address of %1, so its id is unknown").with(call.pod.name()));
    if (!admin.partitions)
        return call.unknownForLackOfReplies();
    std::vector<Admin::Partitions> holders = *admin.partitions;
    std::ranges::copy(admin.moving.value_or(std::vector<Admin::Partitions>()), std::back_inserter(holders));
    if (const ReplicaReport::Stake stake = withoutMajority(holders, lost, live); stake.count > 0)
        return unsafe(
            Text::tr("there is no live majority of replicas for %n partition(s) on this disk: %1", nullptr, stake.count)
                .with(stake.describe()),
            stake);
    if (!hasMajority(all, live))
        return unsafe(Text::tr("only %1 of Redpanda's %2 brokers are left, which is no quorum")
                          .with(QString::number(live.size()), QString::number(all.size())));
    if (!admin.moving || !hasMajority(all, heard) || withoutMajority(holders, lost, heard).count > 0)
        return call.unknownForLackOfReplies();
    if (std::ranges::any_of(admin.at(call.pod.name()), &Admin::Broker::isAlive))
        return unknown(
            Text::tr("Redpanda still counts the broker of %1 as alive. Check again in a moment").with(call.pod.name()));
    if (admin.isStale || admin.partitions->empty() || !areAllLed(admin, *admin.partitions, live))
        return unknown(Text::tr("Redpanda does not show a live leader for every partition"));
    return safe(
        Text::tr(
            "%1 of Redpanda's %2 brokers are up, with a live majority and leader for the %n partition(s) on this disk",
            nullptr, withoutMajority(*admin.partitions, lost, {}).count)
            .with(QString::number(live.size()), QString::number(all.size())));
}

ReplicaReport judge(RollCall& call) {
    const Admin admin = Admin::ask(call, Admin::Depth::Partitions);
    if (admin.lacksController)
        return unsafe(Text::tr("Redpanda has no controller, so it lacks a quorum, and may need this disk to get one"));
    if (!admin.controller && !admin.answered.isEmpty())
        return unknown(Text::tr("the brokers that answered have not formed a cluster"));
    if (admin.brokers.empty())
        return call.unknownForLackOfReplies();
    ReplicaReport report = judgePartitions(call, admin);
    report.afterwards = decommissioning(call, admin);
    return report;
}

KubectlLine checkByHand(const RollCall& call) {
    return call.exec({"rpk", "cluster", "health"});
}

Recovery follow(RollCall& call, qint64& /*goal*/) {
    using enum Recovery::State;
    const QString& name = call.pod.name();
    const Admin admin = Admin::ask(call, Admin::Depth::Brokers);
    if (admin.brokers.empty())
        return {Unknown, admin.answered.isEmpty() || admin.controller ? call.whyRepliesAreMissing()
                                                                      : Text::tr("no broker sees a controller")};
    const std::vector<Admin::Broker> ids = admin.at(name);
    const auto joined = std::ranges::find_if(ids, &Admin::Broker::isAlive);
    // The old broker can still count as alive, so the new one must say itself that it is in.
    const bool hasJoined = joined != ids.end() && admin.brokersSeenBy.value(name) == countOf(admin.brokers);
    if (!hasJoined && std::ranges::any_of(ids, isLeftInMaintenance))
        return {NeedsAction,
                Text::tr("%1 has not joined Redpanda, and might be unable to while its old id is in maintenance mode")
                    .with(name),
                decommissioning(call, admin)};
    if (!hasJoined)
        return {Recovering, Text::tr("%1 has not joined Redpanda yet").with(name), decommissioning(call, admin)};
    const QString id = QString::number(joined->id);
    // It gets the old id's partitions only when that is decommissioned.
    if (std::ranges::any_of(ids, [](const Admin::Broker& each) { return !each.isAlive && !each.isDraining; }))
        return {
            NeedsAction,
            Text::tr("%1 has joined as broker %2, and stays empty until its old id is decommissioned").with(name, id),
            decommissioning(call, admin)};
    if (ids.size() > 1)
        return {Recovering,
                Text::tr("%1 has joined as broker %2, and its old id is being decommissioned").with(name, id),
                decommissioning(call, admin)};
    if (admin.isStale || admin.leaderless != 0 || admin.underReplicated != 0)
        return {Recovering, Text::tr("%1 has joined as broker %2, but not every partition is confirmed to have a "
                                     "leader and all its replicas")
                                .with(name, id)};
    return {CaughtUp, Text::tr("%1 has joined as broker %2, its old id is gone, and no partition is under-replicated")
                          .with(name, id)};
}

/// The id on a disk is nowhere to be read. It is the one that is down at the pod's address.
Link judgeReturn(RollCall& call) {
    constexpr Rule rule = stillAMember;
    const Admin admin = Admin::ask(call, Admin::Depth::Brokers);
    const std::vector<Admin::Broker> ids = admin.at(call.pod.name());
    std::vector<Admin::Broker> former = ids;
    std::erase_if(former, [](const Admin::Broker& each) { return each.isAlive || each.isDraining; });
    const bool hasNewDisk = judgeBound(call.evidence, call.pod.ns(), "datadir-" + call.pod.name()).volume != nullptr;
    if (!ids.empty() && former.empty())
        return Link::fails(
                   rule,
                   Text::tr(
                       "%1 would crash on its old disk, because its old broker id has been or is being decommissioned")
                       .with(call.pod.name()))
            .on(call.pod.id)
            .advising(Text::tr("While the old id is still draining, you can keep it with rpk redpanda admin brokers "
                               "recommission. If this broker never changed its id, plan with --no-probes."));
    if (former.size() == 1 && (ids.size() == 2 || !hasNewDisk))
        return Link::holds(rule, Text::tr("The old id %1 of %2 is still a member")
                                     .with(QString::number(former.front().id), call.pod.name()))
            .on(call.pod.id);
    return Link::unknown(
               rule,
               Text::tr("It is unknown whether the id on the old disk is still a member: %1")
                   .with(admin.brokers.empty()
                             ? call.whyRepliesAreMissing()
                             : Text::tr("Unknot cannot tell which of the broker ids at its address is the old one")))
        .on(call.pod.id)
        .advising(Text::tr(
            "A broker crashes if the id on its disk was decommissioned. Check with rpk redpanda admin brokers list."));
}

} // namespace

const Adapter adapter{"Redpanda", clusterOf,   {"datadir", {"shadow-index-cache", "tiered-storage-dir"}},
                      judge,      checkByHand, afterwards,
                      follow,     judgeReturn};

} // namespace unknot::replicas::redpanda
