#include "core/plans/unbind_warnings.h"

namespace unknot {
namespace {

bool matchesAnyTerm(const std::vector<NodeSelectorTerm>& terms, const Node& node) {
    return terms.empty() || std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) {
               const bool empty = term.labels.requirements.empty() && term.fields.requirements.empty();
               return !empty && term.labels.matches(node.labels) &&
                      term.fields.matches({{"metadata.name", node.name()}});
           });
}

bool suitsPod(const Node& node, const Pod& pod) {
    for (const auto& [key, value] : pod.nodeSelector.asKeyValueRange())
        if (!Selector::equals(key, value).matches(node.labels))
            return false;
    return matchesAnyTerm(pod.requiredNodeAffinity, node) && std::ranges::all_of(node.taints, [&](const Taint& taint) {
               return taint.effect == "PreferNoSchedule" || pod.tolerates(taint);
           });
}

bool suitsClaim(const Evidence& evidence, const Node& node, const QString& ns, const QString& claimName) {
    const auto [claim, claimGap] = evidence.find<Claim>(ns, claimName);
    if (claim == nullptr)
        return !claimGap;
    if (claim->isUnbound())
        return claim->annotations.value("volume.kubernetes.io/selected-node", node.name()) == node.name();
    const Volume* volume = evidence.find<Volume>({}, claim->volumeName).object;
    return volume != nullptr && matchesAnyTerm(volume->requiredNodeAffinity, node);
}

bool hasDestination(const Evidence& evidence, const Pod& pod, const QStringList& givenUp) {
    return std::ranges::any_of(evidence.list<Node>().items, [&](const Node* node) {
        const auto agrees = [&](const Pod::ClaimMount& mount) {
            return givenUp.contains(mount.claim) || suitsClaim(evidence, *node, pod.ns(), mount.claim);
        };
        return suitsPod(*node, pod) && std::ranges::all_of(pod.mounts, agrees) &&
               judgeUnavailable(evidence, pod, *node).link.truth == Truth::Fails;
    });
}

std::optional<QString> managerOf(const Volume& volume) {
    if (!volume.owners.empty())
        return volume.owners.front().kind.name + ' ' + volume.owners.front().name;
    // Before version 3, Argo CD tracks by the instance label unless told otherwise.
    if (volume.annotations.contains("argocd.argoproj.io/tracking-id") ||
        volume.labels.contains("argocd.argoproj.io/instance") || volume.labels.contains(instanceLabel))
        return "Argo CD";
    if (volume.labels.contains("kustomize.toolkit.fluxcd.io/name") ||
        volume.labels.contains("helm.toolkit.fluxcd.io/name"))
        return "Flux";
    return std::nullopt;
}

} // namespace

std::vector<Warning> warnOfUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof) {
    std::vector<Warning> warnings;
    const auto warn = [&](const QString& code, const ObjectId& about, Text text) {
        if (std::ranges::none_of(warnings, [&](const Warning& old) { return old.code == code && old.object == about; }))
            warnings.push_back({code, std::move(text), true, about});
    };

    for (const MisPin& own : proof.ownClaims) {
        if (!own.isProven() || !own.volume)
            continue;
        for (const Unavailability& place : own.nodes)
            if (place.mayEnd())
                warn("may-return", place.node,
                     Text::tr("Node %1 is only cordoned or not ready. If it comes back, as after an ordinary drain, "
                              "the unbind has cost the data for nothing.")
                         .with(place.node.name));
        if (const auto manager = managerOf(evidence.require<Volume>({}, own.volume->name)))
            warn("volume-managed", *own.volume,
                 Text::tr("%1 seems to manage volume %2. It may undo Retain, and the data would be destroyed.")
                     .with(*manager, own.volume->name));
    }
    if (!hasDestination(evidence, pod, proof.misPinnedClaims()))
        warn("no-destination", pod.id,
             Text::tr("No node is known that could take %1 afterwards, so it may stay Pending.").with(pod.name()));
    if (std::ranges::none_of(Group::of(evidence, pod).pods.items,
                             [&](const Pod* other) { return other->id != pod.id && other->ready && other->isLive(); }))
        warn("no-replica", pod.id,
             Text::tr("No other pod of the group is Ready, so this disk may hold the only copy of its data."));
    return warnings;
}

} // namespace unknot
