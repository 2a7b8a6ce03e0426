#include "core/rules/replicas/replicas.h"

#include "core/rules/claims/copies.h"
#include "core/rules/claims/group.h"
#include "core/rules/replicas/adapter.h"
#include "core/rules/scheduling/binding.h"

#include <QRegularExpression>

namespace unknot {

namespace {

using replicas::Adapter;
using replicas::RollCall;

/// Null if no application is recognised.
const Adapter* adapterOf(const Pod& pod) {
    static const std::vector<const Adapter*> all{
#define APPLICATION(name) &replicas::name::adapter,
#include "core/rules/replicas/applications.inc"
#undef APPLICATION
    };
    const auto found = std::ranges::find_if(all, [&](const Adapter* each) { return each->clusterOf(pod).has_value(); });
    return found == all.end() ? nullptr : *found;
}

RollCall rollCallOf(const Evidence& evidence, const Pod& pod, const Adapter* adapter, const RuleOptions& options) {
    const std::optional<Selector> cluster = adapter != nullptr ? adapter->clusterOf(pod) : std::nullopt;
    Listing<Pod> members = cluster ? evidence.list<Pod>({pod.ns(), *cluster}) : Group::of(evidence, pod).pods;
    // A console, an exporter or a Job can carry the same labels.
    std::erase_if(members.items, [&](const Pod* each) {
        return each->controller() == nullptr || pod.controller() == nullptr ||
               each->controller()->kind == resources::replicaSets.kind ||
               (!cluster && !runsTheSameApplication(pod, *each)) ||
               (each->controller()->kind == resources::jobs.kind && each->id != pod.id);
    });
    return {evidence, pod, members, !options.noProbes};
}

QString templateOf(const QString& claim, const Pod& pod) {
    return claim.chopped(std::min(claim.size(), pod.name().size() + 1));
}

bool holdsData(const Adapter& adapter, const Pod& pod, const QString& claim) {
    const QRegularExpression data(QRegularExpression::anchoredPattern(adapter.disks.data));
    return data.match(templateOf(claim, pod)).hasMatch();
}

/// A pod can also have a disk for dumps or logs, about which the application's answer says nothing.
QStringList unreplicated(const Adapter& adapter, const Pod& pod, QStringList claims) {
    const auto needsCopy = [&](const QString& claim) {
        return claim.endsWith('-' + pod.name()) && !adapter.disks.caches.contains(templateOf(claim, pod));
    };
    if (adapter.disks.data.isEmpty() || std::ranges::count_if(pod.mounts, needsCopy, &Pod::ClaimMount::claim) < 2)
        return {};
    claims.removeIf([&](const QString& claim) { return !needsCopy(claim) || holdsData(adapter, pod, claim); });
    return claims;
}

/// Whether the pod has a disk with its identity and data, and these claims leave it that.
bool keepsItsDataDisk(const Adapter& adapter, const Pod& pod, const QStringList& claims) {
    const auto isData = [&](const QString& claim) { return holdsData(adapter, pod, claim); };
    return !adapter.disks.data.isEmpty() && !claims.isEmpty() && std::ranges::none_of(claims, isData) &&
           std::ranges::any_of(pod.mounts, isData, &Pod::ClaimMount::claim);
}

/// Members that all started again from nothing are as healthy as those that kept their data.
bool haveOnlyNewDisks(const RollCall& call) {
    const auto isNew = [&, since = stuckSince(call.evidence, call.pod)](const Pod::ClaimMount& mount) {
        const Claim* claim = call.evidence.find<Claim>(call.pod.ns(), mount.claim).object;
        return claim != nullptr && claim->created() > since;
    };
    return std::ranges::all_of(call.others(), [&](const Pod* other) {
        return other->phase != u"Running" || std::ranges::any_of(other->mounts, isNew);
    });
}

/// What the application cannot know, and that keeps its good answer from being safe.
std::optional<Text> doubtAbout(const RollCall& call, const Adapter& adapter, const QStringList& claims) {
    if (const QStringList others = unreplicated(adapter, call.pod, claims); !others.isEmpty())
        return Text::tr("%1 is healthy, but is not known to replicate %2, so that data may have no copy")
            .with(adapter.name, others.join(", "));
    if (haveOnlyNewDisks(call))
        return Text::tr("%1 is healthy, but the other members may have started from nothing: each got a new disk after "
                        "%2 became stuck")
            .with(adapter.name, call.pod.name());
    for (const Pod* other : call.others())
        if (isScaledAway(call.evidence, *other))
            return Text::tr("%1 is healthy, but relies on %2, which a scale-down will remove")
                .with(adapter.name, other->name());
    return std::nullopt;
}

Recovery followUntilReady(const Evidence& evidence, const Pod& pod, const Text& onceReady, Recovery::State state) {
    const Pod* successor = evidence.find<Pod>(pod.ns(), pod.name()).object;
    if (successor == nullptr || !successor->ready || !successor->isLive())
        return {Recovery::State::Recovering, Text::tr("%1 is not Ready yet").with(pod.name())};
    return {state, Text::tr("%1 is Ready. %2").with(pod.name(), onceReady)};
}

Recovery followApplication(RollCall& call, const Adapter& adapter, qint64& goal, bool answered) {
    using enum Recovery::State;
    Recovery recovery = adapter.follow(call, goal);
    const Pod* successor = call.member(call.pod.name());
    if (successor != nullptr && !successor->ready && (recovery.state == CaughtUp || recovery.state == Unknown))
        recovery = {Recovering, Text::tr("%1 is not Ready yet").with(successor->name())};
    else if (recovery.state == Unknown)
        recovery = {answered ? Recovering : Unknown,
                    Text::tr("It is unknown whether it has caught up with the other replicas: %1").with(recovery.text)};
    if (recovery.state == CaughtUp)
        return recovery;
    if (recovery.stepsLeft.empty() && adapter.afterwards != nullptr)
        recovery.stepsLeft = adapter.afterwards(call);
    recovery.stepsLeft.push_back(
        {Text::tr("Check that it has caught up with the other replicas."), adapter.checkByHand(call)});
    return recovery;
}

} // namespace

ReplicaReport askReplicas(const Evidence& evidence, const Pod& pod, const QStringList& claims,
                          const RuleOptions& options) {
    const Adapter* adapter = adapterOf(pod);
    RollCall call = rollCallOf(evidence, pod, adapter, options);
    ReplicaReport report;
    if (adapter == nullptr) {
        report.text = Text::tr("Unknot does not know how to ask this application about its replicas");
        QStringList words{"get", "pods", "-o", "wide"};
        for (const Pod* member : call.members())
            words << member->name();
        report.checkByHand = KubectlLine::kubectl(pod.ns(), words);
    } else if (areOnlyCaches(pod, claims)) {
        report = {ReplicaAnswer::Safe,
                  Text::tr("%1 is only a cache for %2, and needs no copy").with(claims.join(", "), adapter->name)};
    } else {
        report = adapter->judge(call);
        if (const auto doubt =
                report.answer == ReplicaAnswer::Safe ? doubtAbout(call, *adapter, claims) : std::nullopt) {
            report.answer = ReplicaAnswer::Unknown;
            report.text = *doubt;
        }
        report.checkByHand = adapter->checkByHand(call);
        if (report.afterwards.empty() && adapter->afterwards != nullptr)
            report.afterwards = adapter->afterwards(call);
        if (keepsItsDataDisk(*adapter, pod, claims)) // It stays the member that it was.
            report.afterwards.clear();
    }
    report.application = adapter != nullptr ? adapter->name : QString();
    report.members = call.table();
    return report;
}

bool areOnlyCaches(const Pod& pod, const QStringList& claims) {
    const Adapter* adapter = adapterOf(pod);
    return adapter != nullptr && !claims.isEmpty() && std::ranges::all_of(claims, [&](const QString& claim) {
               return adapter->disks.caches.contains(templateOf(claim, pod));
           });
}

Follower followerOf(const Pod& pod, const QStringList& claims, const RuleOptions& options,
                    const std::optional<ReplicaReport>& before) {
    // If the application could be asked before, a silence now is worth waiting out.
    const bool answered = before && before->answer != ReplicaAnswer::Unknown;
    const auto loss = before && before->answer == ReplicaAnswer::Unsafe ? std::optional(before->text) : std::nullopt;
    return [pod, claims, options, answered, loss, goal = qint64(0)](const Evidence& evidence) mutable {
        const Adapter* adapter = adapterOf(pod);
        if (areOnlyCaches(pod, claims))
            return followUntilReady(evidence, pod, Text::tr("Its cache fills by itself"), Recovery::State::CaughtUp);
        if (adapter == nullptr || adapter->follow == nullptr || keepsItsDataDisk(*adapter, pod, claims))
            return followUntilReady(evidence, pod,
                                    Text::tr("Unknot cannot tell whether it has caught up with the other replicas"),
                                    Recovery::State::Unknown);
        RollCall call = rollCallOf(evidence, pod, adapter, options);
        Recovery recovery = followApplication(call, *adapter, goal, answered);
        if (loss && recovery.state == Recovery::State::CaughtUp)
            recovery.text = Text::tr("%1. That does not bring back the data whose loss you accepted: %2")
                                .with(recovery.text, *loss);
        return recovery;
    };
}

Follower followerOfRestart(const Pod& pod, const RuleOptions& options, bool wasAnswered) {
    return [pod, options, wasAnswered, goal = qint64(0)](const Evidence& evidence) mutable {
        using enum Recovery::State;
        const Adapter* adapter = adapterOf(pod);
        if (adapter == nullptr || adapter->follow == nullptr || !wasAnswered)
            return followUntilReady(evidence, pod,
                                    Text::tr("Unknot cannot tell whether it has caught up with the other replicas"),
                                    Unknown);
        RollCall call = rollCallOf(evidence, pod, adapter, options);
        Recovery recovery = followApplication(call, *adapter, goal, true);
        // What an adapter advises is for a member that starts empty, and could cost this one its data.
        if (recovery.state == NeedsAction)
            recovery = {Recovering, Text::tr("%1 does not count %2 as healthy yet").with(adapter->name, pod.name())};
        if (recovery.state != CaughtUp)
            recovery.stepsLeft = {
                {Text::tr("Check that it has caught up with the other replicas."), adapter->checkByHand(call)}};
        return recovery;
    };
}

std::optional<Link> judgeReadmission(const Evidence& evidence, const Pod& pod, const QStringList& claims,
                                     const RuleOptions& options) {
    const Adapter* adapter = adapterOf(pod);
    if (adapter == nullptr || adapter->judgeReturn == nullptr || areOnlyCaches(pod, claims))
        return std::nullopt;
    RollCall call = rollCallOf(evidence, pod, adapter, options);
    return adapter->judgeReturn(call);
}

} // namespace unknot
