#include "core/rules/claims/makers/strimzi.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/untrusted.h"

namespace unknot::replicas::strimzi {

namespace {

using unknot::strimzi::clusterLabel;

std::optional<Selector> clusterOf(const Pod& pod) {
    return unknot::strimzi::makes(pod) && unknot::strimzi::isKafka(pod)
               ? std::optional(sharing(pod, {clusterLabel, "strimzi.io/name", "strimzi.io/component-type"}))
               : std::nullopt;
}

/// Under the names that Strimzi's example rules and its own reporter give. What a pod does not publish is left out.
QJsonObject pickMetrics(int status, const QByteArray& body) {
    const Metrics metrics(status, body);
    const std::map<QString, QByteArray> names{
        {"controls", "controller_kafkacontroller_activecontrollercount"},
        {"offline", "controller_kafkacontroller_offlinepartitionscount"},
        {"partitions", "controller_kafkacontroller_globalpartitioncount"},
        {"brokers", "controller_kafkacontroller_activebrokercount"},
        {"unclean", "controller_controllerstats_uncleanleaderelections_total"},
        {"uncleanRate", "controller_controllerstats_uncleanleaderelectionspersec_total"},
        {"leads", "server_replicamanager_leadercount"},
        {"underMinIsr", "server_replicamanager_underminisrpartitioncount"},
        {"underReplicated", "server_replicamanager_underreplicatedpartitions"}};
    QJsonObject facts;
    for (const auto& [fact, name] : names)
        if (const QJsonValue sum = metrics.sum("kafka_" + name); !sum.isNull())
            facts[fact] = sum;
    if (facts.isEmpty())
        throw Error(Text::tr("its metrics do not have the names of Strimzi's example rules"));
    return facts;
}

struct Tally {
    Replies replies;
    std::vector<QJsonObject> active; // The controllers that say so. A standby's counts can be stale.
    int brokers = 0;

    [[nodiscard]] qint64 sum(const QString& fact) const {
        qint64 total = 0;
        for (const QJsonObject& facts : replies)
            total += facts[fact].toInt();
        return total;
    }
};

Tally askNodes(RollCall& call) {
    Tally tally{call.ask({{{"tcp-prometheus"}, 9404, "/metrics", {}, pickMetrics}}).front()};
    for (const auto& [name, facts] : tally.replies.asKeyValueRange()) {
        std::vector<Text> roles;
        if (facts.value("controls").toInt() > 0) {
            tally.active.push_back(facts);
            roles.push_back(Text::tr("active controller"));
        }
        if (facts.contains("leads") && facts.contains("underMinIsr") && facts.contains("underReplicated")) {
            ++tally.brokers;
            roles.push_back(Text::tr("leads %n partition(s)", nullptr, facts.value("leads").toInt()));
        }
        call.note(name, roles.empty() ? Text::tr("neither a partition leader nor the active controller")
                                      : Text::join(roles, ", "));
    }
    return tally;
}

/// A count that is not published is not zero.
std::optional<Text> whyIncomplete(const Tally& tally) {
    const QJsonObject& controller = tally.active.front();
    const auto leaders =
        std::ranges::count_if(tally.replies, [](const QJsonObject& each) { return each.contains("leads"); });
    if (!controller.contains("brokers") || leaders != tally.brokers)
        return Text::tr(
            "Kafka's metrics lack the count of active brokers, or of partitions that are short of replicas");
    return std::nullopt;
}

ReplicaReport judgeWithoutController(const RollCall& call, const Tally& tally) {
    std::vector<const Pod*> controllers = call.others();
    std::erase_if(controllers,
                  [](const Pod* each) { return !hasLabel(*each, unknot::strimzi::controllerLabel, "true"); });
    const auto denies = [&](const Pod* each) { return tally.replies.value(each->name()).contains("controls"); };
    const auto isAccountedFor = [&](const Pod* each) { return denies(each) || each->phase != u"Running"; };
    if (std::ranges::any_of(controllers, denies) && std::ranges::all_of(controllers, isAccountedFor))
        return unsafe(
            Text::tr("Kafka has no active controller, so no other broker can take over this one's partitions"));
    return call.unknownForLackOfReplies();
}

ReplicaReport judge(RollCall& call) {
    const Tally tally = askNodes(call);
    if (tally.active.empty())
        return judgeWithoutController(call, tally);
    const QJsonObject& controller = tally.active.front();
    if (const int offline = controller["offline"].toInt(); offline > 0)
        return unsafe(
            Text::tr("Kafka has %n offline partition(s), for which no remaining broker has an in-sync replica", nullptr,
                     offline),
            {offline});
    if (tally.active.size() > 1 || !controller.contains("offline") || controller["partitions"].toInt() == 0)
        return unknown(Text::tr(
            "Unknot did not get the number of partitions, and of offline ones, from exactly one active controller"));
    if (const auto lack = whyIncomplete(tally))
        return unknown(*lack);
    // Until the controller fences the lost broker, that still counts as the leader of its partitions.
    if (tally.sum("leads") != controller["partitions"].toInt())
        return unknown(
            Text::tr("the brokers that answered lead %1 of %2 partitions")
                .with(QString::number(tally.sum("leads")), QString::number(controller["partitions"].toInt())));
    if (controller["brokers"] != tally.brokers)
        return unknown(
            Text::tr("Kafka counts %n broker(s) as active, and %1 answered", nullptr, controller["brokers"].toInt())
                .with(QString::number(tally.brokers)));
    if (!controller.contains("unclean") && !controller.contains("uncleanRate"))
        return unknown(Text::tr("Kafka's metrics do not say whether it has elected a leader that was not in sync"));
    if (tally.sum("unclean") + tally.sum("uncleanRate") > 0)
        return unknown(
            Text::tr("Kafka has elected a leader that was not in sync, so some records may be only on this disk"));
    if (const auto few = static_cast<int>(tally.sum("underMinIsr")); few > 0)
        return unknown(
            Text::tr("Kafka has %n partition(s) with fewer replicas in sync than the minimum", nullptr, few));
    return safe(Text::tr("Kafka has one active controller, and the other brokers lead {the|all} %n partition(s), "
                         "{which has|each with} at least the minimum of in-sync replicas",
                         nullptr, controller["partitions"].toInt()));
}

KubectlLine checkByHand(const RollCall& call) {
    const QString bootstrap = call.pod.labels.value(clusterLabel) + "-kafka-bootstrap:9092";
    return call.exec(
        {"bin/kafka-topics.sh", "--bootstrap-server", bootstrap, "--describe", "--under-replicated-partitions"});
}

Recovery follow(RollCall& call, qint64& /*goal*/) {
    const QString& name = call.pod.name();
    const Tally tally = askNodes(call);
    if (tally.active.size() != 1)
        return {Recovery::State::Unknown,
                std::ranges::any_of(tally.replies, [](const QJsonObject& each) { return each.contains("controls"); })
                    ? Text::tr("Kafka does not have exactly one active controller")
                    : call.whyRepliesAreMissing()};
    if (const auto lack = whyIncomplete(tally))
        return {Recovery::State::Unknown, *lack};
    const QJsonObject& controller = tally.active.front();
    if (!tally.replies.value(name).contains("leads") || controller["brokers"] != tally.brokers ||
        tally.sum("leads") != controller["partitions"].toInt(-1))
        return {Recovery::State::Recovering,
                Text::tr("%1 is not an active broker yet, or some partitions have no leader").with(name)};
    if (const auto behind = static_cast<int>(tally.sum("underReplicated")); behind > 0)
        return {Recovery::State::Recovering,
                Text::tr("Kafka still has %n under-replicated partition(s)", nullptr, behind)};
    return {Recovery::State::CaughtUp,
            Text::tr("%1 is an active broker, and no partition is under-replicated").with(name)};
}

} // namespace

const Adapter adapter{"Strimzi", clusterOf, {}, judge, checkByHand, nullptr, follow};

} // namespace unknot::replicas::strimzi
