#include "core/fixes/remedies/unbind/parts.h"

#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/claims/copies.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/pin.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/rules/replicas/replicas.h"
#include "core/rules/scheduling/binding.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/scheduler.h"
#include "core/rules/waits/finalizers.h"

namespace unknot::unbind {
namespace {

std::optional<Text> cheaperFixAt(const Evidence& evidence, const Pod& pod, const Unavailability& place) {
    const Pod* occupant =
        place.occupant ? evidence.find<Pod>(place.occupant->ns, place.occupant->name).object : nullptr;
    const Node* node = occupant != nullptr ? evidence.find<Node>({}, place.node.name).object : nullptr;
    if (node == nullptr || node->isDown())
        return std::nullopt;
    const Kind owner = occupant->controller() != nullptr ? occupant->controller()->kind : Kind();
    if (owner == resources::jobs.kind)
        return Text::tr("You can avoid losing data: only %1, the pod of a Job, keeps %2 off the node that has its "
                        "disk. Wait until that pod ends, or end it, instead of unbinding.")
            .with(occupant->name(), pod.name());
    const auto mayTieIt = [&](const Pod::ClaimMount& mount) {
        const auto [bound, claim, volume] = judgeBound(evidence, occupant->ns(), mount.claim);
        return bound.unread ||
               (volume != nullptr && (volume->nodeLocal || nodesAllowedBy(evidence, *volume).items.size() == 1));
    };
    if (owner == resources::daemonSets.kind || owner == resources::nodes.kind ||
        std::ranges::any_of(occupant->mounts, mayTieIt))
        return std::nullopt;
    return Text::tr("%1 keeps %2 off the node that has its disk, and has no disk of its own on that node. Move %1 to "
                    "another node instead, and no data is lost.")
        .with(occupant->name(), pod.name());
}

/// Gate 2 counts only stuck pods. A member can also be Running or Terminating on a node that is down, or be missing.
void warnOfOthersDown(const Evidence& evidence, const Pod& pod, std::vector<Warning>& warnings) {
    const Group group = Group::of(evidence, pod);
    const OwnerReference* owner = statefulSetOf(pod);
    const StatefulSet* set = owner != nullptr ? &evidence.require<StatefulSet>(pod.ns(), owner->name) : nullptr;
    for (const Claim* claim : group.claims.items) {
        const Pod* member = group.owners.value(claim->name());
        if (member == nullptr && set == nullptr)
            continue;
        const QString name = member != nullptr ? member->name() : set->name() + '-' + claim->name().section('-', -1);
        if (name == pod.name() || (member == nullptr && !recreatesClaim(*set, name, claim->name())))
            continue;
        const Volume* volume = judgeBound(evidence, pod.ns(), claim->name()).volume;
        if (volume == nullptr || volume->requiredNodeAffinity.empty())
            continue;
        if (const auto [nodes, gap] = nodesAllowedBy(evidence, *volume);
            !gap && std::ranges::all_of(nodes, &Node::isDown))
            warnings.push_back({"others-down",
                                Text::tr("Fewer copies of the data are left than it seems: the disk of %1 is also on a "
                                         "node that is down or gone.")
                                    .with(name),
                                true, resources::pods.id(pod.ns(), name)});
    }
}

std::vector<Warning> warnOfSurroundings(const Evidence& evidence, const Pod& pod, const UnbindProof& proof) {
    std::vector<Warning> warnings;
    for (const MisPin& own : proof.ownClaims) {
        if (!proof.lostClaims().contains(own.claim.name))
            continue;
        QStringList foreign = evidence.require<Claim>(pod.ns(), own.claim.name).finalizers;
        foreign.removeAll(finalizer::claimProtection);
        if (!foreign.isEmpty())
            warnings.push_back(
                {"finalizers",
                 Text::tr(
                     "Claim %1 stays Terminating until its finalizer %2 is removed. Until then the pod stays down.")
                     .with(own.claim.name, foreign.join(", ")),
                 true, own.claim});
        for (const Unavailability& place : own.nodes)
            if (const auto fix = cheaperFixAt(evidence, pod, place))
                warnings.push_back({"cheaper-fix", *fix, true, place.occupant});
    }
    warnOfOthersDown(evidence, pod, warnings);
    return warnings;
}

std::optional<Warning> warnOfLastCopy(const Evidence& evidence, const Pod& pod, const QStringList& claims,
                                      ReplicaAnswer replicas) {
    // Members can hold every byte and still be NotReady, as Redpanda's are while partitions are under-replicated.
    const bool areCaches = areOnlyCaches(pod, claims);
    if (replicas == ReplicaAnswer::Safe && !areCaches)
        return std::nullopt;
    const Copies copies = Copies::of(evidence, pod, claims);
    if (copies.count > 0)
        return std::nullopt;
    if (areCaches)
        return Warning{
            "no-replica",
            Text::tr(
                "No other replica is known to hold this cache. That costs no data, since a cache fills by itself."),
            false, pod.id};
    if (!copies.hasOthers)
        return Warning{
            "no-replica",
            Text::tr("%1 has no other replica, so this disk holds the only copy of its data. The pod starts empty.")
                .with(pod.name()),
            true, pod.id};
    std::vector<Text> sentences{
        Text::tr("No other replica is Ready, so this disk may hold the only copy of its data.")};
    if (!copies.emptied.isEmpty() || !copies.leaving.isEmpty())
        sentences = {Text::tr("This disk may hold the only copy of its data.")};
    for (const QString& member : copies.emptied)
        sentences.push_back(Text::tr("%1 started empty on a new disk, and may not have caught up.").with(member));
    for (const QString& member : copies.leaving)
        sentences.push_back(
            Text::tr("%1 is about to lose its own disk, because of a scale-down or a deleted claim.").with(member));
    return Warning{"no-replica", Text::join(sentences, " "), true, pod.id};
}

} // namespace

std::vector<Warning> warnOfUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof,
                                  const RuleOptions& options, ReplicaAnswer replicas) {
    std::vector<Warning> warnings;
    const auto warn = [&](const QString& code, const ObjectId& about, Text text) {
        if (std::ranges::none_of(warnings, [&](const Warning& old) { return old.code == code && old.object == about; }))
            warnings.push_back({code, std::move(text), true, about});
    };

    for (const MisPin& own : proof.ownClaims) {
        if (!proof.lostClaims().contains(own.claim.name) || !own.volume)
            continue;
        for (const Unavailability& place : own.nodes)
            if (place.mayEnd())
                warn("may-return", place.node,
                     Text::tr("Node %1 still exists, and may come back with its disks. If it does, the unbind will "
                              "have taken the pod's data away for nothing.")
                         .with(place.node.name));
    }
    for (const Warning& each : warnOfSurroundings(evidence, pod, proof))
        warn(each.code, *each.object, each.text);
    std::ranges::move(remarkOnNextStart(evidence, pod), std::back_inserter(warnings));
    if (const auto lastCopy = warnOfLastCopy(evidence, pod, proof.lostClaims(), replicas))
        warnings.push_back(*lastCopy);
    // What is built in about an operator's pods is what this plan does.
    if (const Application* application = applicationOf(pod, options.applications, Maker::operatorOf(pod) == nullptr))
        warn("application", pod.id,
             Text::tr("%1 needs more than a new disk. %2").with(application->name, application->advice()));
    return warnings;
}

} // namespace unknot::unbind
