#include "core/remedies/unbind/warnings.h"

#include "core/claims/node_fit.h"
#include "core/knowledge/knowledge.h"
#include "core/model/annotations.h"

namespace unknot::unbind {
namespace {

bool hasDestination(const Evidence& evidence, const Pod& pod, const QStringList& givenUp, Rules rules) {
    return std::ranges::any_of(evidence.list<Node>().items, [&](const Node* node) {
        return obstaclesOn(evidence, pod, *node, givenUp, rules).empty();
    });
}

std::optional<QString> managerOf(const Volume& volume) {
    if (!volume.owners.empty())
        return volume.owners.front().kind.name + ' ' + volume.owners.front().name;
    // Before version 3, Argo CD tracks by the instance label unless told otherwise.
    if (volume.annotations.contains(annotation::argoTracking) ||
        volume.labels.contains("argocd.argoproj.io/instance") || volume.labels.contains(instanceLabel))
        return "Argo CD";
    if (volume.labels.contains("kustomize.toolkit.fluxcd.io/name") ||
        volume.labels.contains("helm.toolkit.fluxcd.io/name"))
        return "Flux";
    return std::nullopt;
}

} // namespace

std::vector<Warning> warnOfUnbind(const Evidence& evidence, const Pod& pod, const UnbindProof& proof,
                                  const RuleOptions& options) {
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
    if (!hasDestination(evidence, pod, proof.misPinnedClaims(), options.rules))
        warn("no-destination", pod.id,
             Text::tr("No node is known that could take %1 afterwards, so it may stay Pending.").with(pod.name()));
    if (countReadyReplicas(evidence, pod) == 0)
        warn("no-replica", pod.id,
             Text::tr("No other replica is Ready, so this disk may hold the only copy of its data."));
    if (const Application* application = applicationOf(pod, options.applications))
        warn("application", pod.id,
             Text::tr("%1 needs more than a new disk. %2").with(application->name, application->advice()));
    return warnings;
}

} // namespace unknot::unbind
