#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/untrusted.h"

namespace unknot::replicas::patroni {

namespace {

const QString crunchy = "postgres-operator.crunchydata.com/";

std::optional<Selector> clusterOf(const Pod& pod) {
    if (pod.labels.contains(crunchy + "cluster") && pod.labels.value(crunchy + "data", "postgres") == "postgres")
        return sharing(pod, {crunchy + "cluster", crunchy + "data"});
    if (hasLabel(pod, "application", "spilo") || hasLabel(pod, "application", "patroni"))
        return sharing(pod, {"application", "cluster-name", "version"});
    return std::nullopt;
}

QJsonObject pickStatus(int status, const QByteArray& body) {
    const bool lacksLock = status == 503;
    const QJsonObject json = lacksLock ? objectIn(body) : objectIn(status, body);
    const bool isRunning = wordIn(json["state"]) == "running";
    // The role is PostgreSQL's, and says nothing about the leader lock.
    const bool leads = isRunning && QStringList{"master", "primary", "standby_leader"}.contains(wordIn(json["role"]));
    QJsonArray streaming;
    if (json.contains("replication"))
        for (const QJsonValue sender : arrayIn(json["replication"], 100))
            if (sender["state"] == "streaming")
                streaming << wordIn(sender["application_name"]);
    const QJsonValue log = json["xlog"];
    return {{"scope", wordIn(json["patroni"]["scope"])},
            {"system",
             json.contains("database_system_identifier") ? wordIn(json["database_system_identifier"]) : QString()},
            {"running", isRunning},
            {"leads", leads},
            {"holdsLock", !lacksLock},
            {"unlocked", json.contains("cluster_unlocked") && json["cluster_unlocked"] != false},
            {"paused", json.contains("pause") && json["pause"] != false},
            {"position", log["location"].toInteger(log["replayed_location"].toInteger())},
            {"streaming", streaming}};
}

/// Crunchy has a StatefulSet for each member. Elsewhere, labels can also fit a Citus group or a database of another
/// scope.
bool isKin(const Pod& pod, const Pod& other) {
    return pod.labels.contains(crunchy + "cluster") || other.controller()->uid == pod.controller()->uid;
}

/// Of the members that are known to hold the pod's database.
Replies ofThisDatabase(RollCall& call, const Replies& all) {
    Replies kept;
    QSet<QString> systems;
    for (const auto& [name, facts] : all.asKeyValueRange())
        if (isKin(call.pod, *call.member(name)))
            systems << facts["system"].toString();
    systems.remove({});
    for (const auto& [name, facts] : all.asKeyValueRange()) {
        if (isKin(call.pod, *call.member(name)) || systems.contains(facts["system"].toString()))
            kept.insert(name, facts);
        else
            call.note(name, Text::tr("not confirmed to have the same database"));
    }
    return kept;
}

/// /leader is /patroni with the lock in its status. /cluster is of no use: it lists dead members as running.
Replies askMembers(RollCall& call) {
    const Replies replies = ofThisDatabase(call, call.ask({{{"patroni"}, 8008, "/leader", {}, pickStatus}}).front());
    for (const auto& [name, facts] : replies.asKeyValueRange()) {
        const Text role = facts["leads"].toBool()     ? Text::tr("primary, with %n replica(s) streaming", nullptr,
                                                                 countOf(facts["streaming"].toArray()))
                          : facts["running"].toBool() ? Text::tr("replica")
                                                      : Text::tr("PostgreSQL is not running");
        call.note(name,
                  facts["unlocked"].toBool() ? Text::tr("%1, and nobody holds the leader lock").with(role) : role);
    }
    return replies;
}

QStringList thoseWith(const Replies& replies, const QString& fact) {
    QStringList names;
    for (const auto& [name, facts] : replies.asKeyValueRange())
        if (facts[fact].toBool())
            names << name;
    return names;
}

bool differIn(const Replies& replies, const QString& fact) {
    QSet<QString> values;
    for (const QJsonObject& facts : replies)
        values << facts[fact].toString();
    values.remove({});
    return values.size() > 1;
}

ReplicaReport judge(RollCall& call) {
    const Replies replies = askMembers(call);
    const QStringList primaries = thoseWith(replies, "leads");
    const QStringList unlocked = thoseWith(replies, "unlocked");
    if (replies.isEmpty())
        return call.unknownForLackOfReplies();
    if (differIn(replies, "scope") || differIn(replies, "system"))
        return unknown(Text::tr("the members do not all have the same database"));
    if (primaries.size() > 1)
        return unknown(Text::tr("more than one member says that it is the primary (%1)").with(primaries.join(", ")));
    if (primaries.isEmpty()) {
        const bool mayHaveMissedIt = std::ranges::any_of(call.others(), [&](const Pod* other) {
            return isKin(call.pod, *other) && other->phase == u"Running" && !replies.contains(other->name());
        });
        return mayHaveMissedIt && unlocked.isEmpty()
                   ? call.unknownForLackOfReplies()
                   : unsafe(Text::tr(
                         "no member that is left is the primary, so the newest writes may be only on this disk"));
    }
    if (!thoseWith(replies, "paused").isEmpty())
        return unknown(
            Text::tr("Patroni is paused, so nothing ensures that %1 stays the only primary").with(primaries.first()));
    if (!unlocked.isEmpty() || thoseWith(replies, "holdsLock") != primaries)
        return unknown(Text::tr("%1 runs as the primary, but does not hold the leader lock").with(primaries.first()));
    QStringList streaming = replies[primaries.first()]["streaming"].toVariant().toStringList();
    streaming.removeAll(call.pod.name());
    return safe(Text::tr("%1 is the running primary and holds the leader lock, with %n replica(s) streaming", nullptr,
                         countOf(streaming))
                    .with(primaries.first()));
}

KubectlLine checkByHand(const RollCall& call) {
    return call.exec({"patronictl", "list"});
}

/// "Streaming" only says that the log was sent. What was written before must also have been replayed.
Recovery follow(RollCall& call, qint64& goal) {
    const QString& name = call.pod.name();
    const Replies replies = askMembers(call);
    if (replies.isEmpty())
        return {Recovery::State::Unknown, call.whyRepliesAreMissing()};
    const QStringList primaries = thoseWith(replies, "leads");
    if (primaries.size() != 1 || primaries.first() == name)
        return {Recovery::State::Unknown, Text::tr("there is not exactly one primary among the other members")};
    const QJsonObject primary = replies[primaries.first()];
    goal = goal > 0 ? goal : primary["position"].toInteger();
    if (!primary["streaming"].toArray().contains(name))
        return {Recovery::State::Recovering, Text::tr("%1 does not stream from the primary yet").with(name)};
    if (goal <= 0 || replies.value(name).value("position").toInteger() < goal)
        return {Recovery::State::Recovering,
                Text::tr("%1 streams from the primary, but has not caught up yet").with(name)};
    return {Recovery::State::CaughtUp,
            Text::tr("%1 streams from %2, and has replayed all that was written before the unbind")
                .with(name, primaries.first())};
}

} // namespace

const Adapter adapter{"Patroni", clusterOf, {"(pg)?(data|wal)|(storage|wal)-volume"}, judge, checkByHand,
                      nullptr,   follow};

} // namespace unknot::replicas::patroni
