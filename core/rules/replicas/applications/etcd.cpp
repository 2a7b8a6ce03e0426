#include "core/model/shell.h"
#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/replicas/untrusted.h"

namespace unknot::replicas::etcd {

namespace {

std::optional<Selector> clusterOf(const Pod& pod) {
    if (!hasLabel(pod, componentLabel, "etcd") && !hasLabel(pod, nameLabel, "etcd") &&
        !hasLabel(pod, componentLabel, "etcd-statefulset"))
        return std::nullopt;
    return sharing(pod, {instanceLabel, nameLabel, componentLabel});
}

/// It is healthy only if a read through the quorum succeeds, so such a member has all that was committed.
QJsonObject pickHealth(int status, const QByteArray& body) {
    const QJsonObject json = objectIn(body);
    const bool isHealthy = json["health"] == "true";
    if (isHealthy ? status != 200 : json["health"] != "false")
        throwMalformed();
    return {{"healthy", isHealthy}, {"alarm", json["reason"].toString().startsWith("ALARM")}};
}

QJsonObject pickMetrics(int status, const QByteArray& body) {
    const Metrics metrics(status, body);
    return {{"hasLeader", numberIn(metrics.sum("etcd_server_has_leader")) == 1},
            {"isLearner", metrics.sum("etcd_server_is_learner").toInt() > 0},
            {"peers", metrics.sum("etcd_network_active_peers").toInt()}};
}

enum class Standing { Voting, WithoutQuorum, Doubtful };

/// By name, for the pods of the pod's own StatefulSet that answered. Labels alone could mix two clusters.
QMap<QString, Standing> standings(RollCall& call) {
    const std::vector<Replies> replies = call.ask({{{"client"}, 2379, "/health", {{"exclude", "NOSPACE"}}, pickHealth},
                                                   {{"client"}, 2379, "/metrics", {}, pickMetrics}});
    QMap<QString, Standing> found;
    for (const Pod* member : call.members()) {
        const QJsonObject health = replies[0].value(member->name());
        const QJsonObject metrics = replies[1].value(member->name());
        const auto stands = [&](Standing standing, Text said) {
            found.insert(member->name(), standing);
            call.note(member->name(), std::move(said));
        };
        if (member->controller()->uid != call.pod.controller()->uid)
            call.note(member->name(), Text::tr("belongs to another StatefulSet"));
        else if (health["alarm"].toBool())
            stands(Standing::Doubtful, Text::tr("has raised an alarm"));
        else if (health["healthy"] == false || metrics["hasLeader"] == false)
            stands(Standing::WithoutQuorum, Text::tr("has no quorum"));
        else if (health.isEmpty() || metrics.isEmpty())
            continue;
        else if (metrics["isLearner"].toBool())
            stands(Standing::Doubtful, Text::tr("is a learner, and has no vote"));
        else if (metrics["peers"].toInt() == 0)
            stands(Standing::Doubtful, Text::tr("is a cluster of its own"));
        else
            stands(Standing::Voting, Text::tr("healthy, with %n peer(s)", nullptr, metrics["peers"].toInt()));
    }
    return found;
}

ReplicaReport judge(RollCall& call) {
    const StatefulSet* set = findStatefulSetOf(call.evidence, call.pod);
    if (set == nullptr)
        return unknown(Text::tr("no StatefulSet says how many members etcd has"));
    const QList<Standing> all = standings(call).values();
    const QString size = QString::number(set->replicas);
    // The lost member may still run on a node that is only cut off, so a quorum alone could be counting it.
    if (const auto voting = all.count(Standing::Voting); 2 * voting > set->replicas)
        return safe(
            Text::tr("%1 of etcd's %2 members are healthy, which is a quorum").with(QString::number(voting), size));
    if (all.contains(Standing::WithoutQuorum) && !all.contains(Standing::Voting))
        return unsafe(Text::tr("etcd has no quorum, so the remaining members may lack the last committed writes"));
    if (all.isEmpty())
        return call.unknownForLackOfReplies();
    return unknown(Text::tr("only %1 of etcd's %2 members showed that they are healthy")
                       .with(QString::number(all.count(Standing::Voting)), size));
}

KubectlLine checkByHand(const RollCall& call) {
    return call.exec({"etcdctl", "endpoint", "health", "--cluster"});
}

std::vector<StepLeft> afterwards(const RollCall& call) {
    const auto syntax = KubectlLine::verbatim;
    const QString& name = call.pod.name();
    // A row is: id, status, name, peer URLs, client URLs.
    const KubectlLine replace = syntax("member=$(") + call.exec({"etcdctl", "member", "list"}) +
                                syntax(" | " + shellCommand({"grep", "-F", ", " + name + ", "}) + ") && ") +
                                call.exec({"etcdctl", "member", "remove"}) + syntax(R"( "${member%%,*}" && )") +
                                call.exec({"etcdctl", "member", "add", name}) +
                                syntax(R"sh( --peer-urls="$(echo "$member" | cut -d ' ' -f 4 | sed 's/,$//')")sh");
    return {{Text::tr("An etcd member crashes on an empty disk. Remove the member and add it again, unless its image "
                      "does that by itself. It must then start with --initial-cluster-state=existing. After this, the "
                      "old disk cannot be restored."),
             replace}};
}

Recovery follow(RollCall& call, qint64& /*goal*/) {
    const QString& name = call.pod.name();
    const QMap<QString, Standing> all = standings(call);
    if (all.value(name, Standing::Doubtful) == Standing::Voting)
        return {Recovery::State::CaughtUp, Text::tr("%1 is a healthy member of etcd's quorum again").with(name)};
    if (const Pod* successor = call.member(name);
        successor != nullptr && successor->trouble.valueOr({}).reason == "CrashLoopBackOff")
        return {Recovery::State::NeedsAction,
                Text::tr("%1 keeps crashing, as an etcd member does on an empty disk").with(name)};
    if (all.isEmpty())
        return {Recovery::State::Unknown, call.whyRepliesAreMissing()};
    return {Recovery::State::Recovering, Text::tr("%1 has not joined etcd's quorum yet").with(name)};
}

/// A member on an empty disk votes only under a new id, and etcd never lets a removed id back in.
Link judgeReturn(RollCall& call) {
    const QString& name = call.pod.name();
    if (standings(call).value(name, Standing::Doubtful) == Standing::Voting)
        return Link::fails(stillAMember,
                           Text::tr("%1 has joined etcd anew, and would crash on its old disk").with(name))
            .on(call.pod.id);
    return Link::unknown(stillAMember, Text::tr("It is unknown whether the id on the old disk is still a member: %1")
                                           .with(Text::tr("Unknot does not read etcd's list of members")))
        .on(call.pod.id)
        .advising(Text::tr("A member that was removed and added again crashes on its old disk."));
}

} // namespace

const Adapter adapter{"etcd", clusterOf, {"(.*-)?(data|etcd)"}, judge, checkByHand, afterwards, follow, judgeReturn};

} // namespace unknot::replicas::etcd
