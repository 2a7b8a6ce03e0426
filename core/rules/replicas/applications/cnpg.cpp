#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/untrusted.h"

namespace unknot::replicas::cnpg {

namespace {

using unknot::cnpg::clusterLabel;

std::optional<Selector> clusterOf(const Pod& pod) {
    return unknot::cnpg::makes(pod) ? std::optional(sharing(pod, {clusterLabel})) : std::nullopt;
}

/// PostgreSQL writes a position in its log as two halves, in hex. 0 if it is none.
qint64 positionIn(const QJsonValue& value) {
    const QString text = value.toString();
    return (qint64(text.section('/', 0, 0).toUInt(nullptr, 16) & 0x7fffffffU) << 32) +
           text.section('/', 1).toUInt(nullptr, 16);
}

QJsonObject pickStatus(int status, const QByteArray& body) {
    const QJsonObject json = objectIn(status, body);
    // A fenced instance hides that its query failed, and tells its role from a file.
    const bool isRunning = !json["mightBeUnavailable"].toBool() && !json.contains("mightBeUnavailableMaskedError") &&
                           !json["systemID"].toString().isEmpty();
    QJsonArray streaming;
    if (json["replicationInfo"].isArray())
        for (const QJsonValue sender : arrayIn(json["replicationInfo"], 100))
            if (sender["state"] == "streaming")
                streaming << wordIn(sender["applicationName"]);
    const bool isPrimary = flagIn(json["isPrimary"]);
    return {{"primary", isPrimary},
            {"running", isRunning},
            {"streaming", streaming},
            {"position", positionIn(json[isPrimary ? QLatin1String("currentLsn") : QLatin1String("replayLsn")])}};
}

Replies askInstances(RollCall& call) {
    const Replies replies = call.ask({{{"status"}, 8000, "/pg/status", {}, pickStatus}}).front();
    for (const auto& [name, facts] : replies.asKeyValueRange())
        call.note(name, !facts["running"].toBool()  ? Text::tr("PostgreSQL is not running")
                        : facts["primary"].toBool() ? Text::tr("primary, with %n replica(s) streaming", nullptr,
                                                               countOf(facts["streaming"].toArray()))
                                                    : Text::tr("replica"));
    return replies;
}

ReplicaReport judge(RollCall& call) {
    const auto [cluster, gap] = call.evidence.find<CnpgCluster>(call.pod.ns(), call.pod.labels.value(clusterLabel));
    if (gap)
        return unknown(unreadable(resources::cnpgClusters.plural, *gap).message());
    if (cluster == nullptr || cluster->currentPrimary.isEmpty() || cluster->currentPrimary != cluster->targetPrimary)
        return unknown(Text::tr("CloudNativePG has not settled on a primary"));
    const QString& name = cluster->currentPrimary;
    const Pod* primary = call.member(name);
    const Replies replies = askInstances(call);
    if (primary == nullptr || primary->phase != u"Running")
        return unsafe(Text::tr("the primary %1 is not running either, so this disk may be the best copy").with(name));
    if (!replies.contains(name))
        return call.unknownForLackOfReplies();
    if (!replies[name]["running"].toBool())
        return unknown(Text::tr("PostgreSQL on the primary %1 is fenced or not running").with(name));
    if (!replies[name]["primary"].toBool())
        return unknown(
            Text::tr("%1 is not running as a primary, which happens in a replica cluster or during a switchover")
                .with(name));
    if (std::ranges::count_if(replies, [](const QJsonObject& facts) { return facts["primary"].toBool(); }) > 1)
        return unknown(Text::tr("besides %1, another instance also says that it is the primary").with(name));
    QStringList streaming = replies[name]["streaming"].toVariant().toStringList();
    streaming.removeAll(call.pod.name());
    return safe(
        Text::tr("%1 is the running primary, with %n replica(s) streaming", nullptr, countOf(streaming)).with(name));
}

KubectlLine checkByHand(const RollCall& call) {
    return KubectlLine::kubectl(
        call.pod.ns(), {"get", resources::cnpgClusters.qualifiedPlural(), call.pod.labels.value(clusterLabel)});
}

/// status.instances drops with the claims, so only the spec says how many there should be.
Recovery follow(RollCall& call, qint64& goal) {
    const auto [cluster, gap] = call.evidence.find<CnpgCluster>(call.pod.ns(), call.pod.labels.value(clusterLabel));
    if (cluster == nullptr)
        return {Recovery::State::Unknown, gap ? gap->cause : Text::tr("its Cluster is gone")};
    const auto standstill = unknot::cnpg::standstillAfter(call.evidence, call.pod);
    if (standstill.cause)
        return {Recovery::State::NeedsAction, *standstill.cause};
    const QString wanted = QString::number(cluster->instances);
    const int ready =
        std::min(cluster->readyInstances, static_cast<int>(std::ranges::count_if(call.members(), [&](const Pod* each) {
                     return each->ready && each->uid != call.pod.uid;
                 })));
    if (ready < cluster->instances)
        return {Recovery::State::Recovering,
                standstill.qualify(Text::tr("%1 of %2 instances are Ready").with(QString::number(ready), wanted))};
    const Replies replies = askInstances(call);
    if (!replies.contains(cluster->currentPrimary))
        return {Recovery::State::Unknown, call.whyRepliesAreMissing()};
    const QJsonObject primary = replies[cluster->currentPrimary];
    goal = goal > 0 ? goal : primary["position"].toInteger();
    // A count of senders would not do: the old instance or a backup can be among them.
    for (const Pod* each : call.members()) {
        if (each->name() == cluster->currentPrimary)
            continue;
        if (!primary["streaming"].toArray().contains(each->name()))
            return {Recovery::State::Recovering,
                    Text::tr("%1 does not stream from the primary yet").with(each->name())};
        if (goal <= 0 || replies.value(each->name()).value("position").toInteger() < goal)
            return {Recovery::State::Recovering,
                    Text::tr("%1 streams from the primary, but has not caught up yet").with(each->name())};
    }
    return {
        Recovery::State::CaughtUp,
        Text::tr(
            "All instances are Ready (%1 of %1), and the replicas have replayed all that was written before the unbind")
            .with(wanted)};
}

} // namespace

const Adapter adapter{"CloudNativePG", clusterOf, {}, judge, checkByHand, nullptr, follow};

} // namespace unknot::replicas::cnpg
