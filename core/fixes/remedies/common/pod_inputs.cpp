#include "core/fixes/remedies/common/warnings.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/pin.h"

namespace unknot {

std::vector<Warning> warnOfInputs(const Evidence& evidence, const Pod& pod) {
    std::vector<Warning> warnings;
    for (const Resource* kind : Resources{&resources::secrets, &resources::configMaps}) {
        for (const QString& name : pod.used(*kind)) {
            if (name == "kube-root-ca.crt") // Kubernetes makes it again.
                continue;
            const auto [found, gap] = evidence.findObject(*kind, pod.ns(), name);
            const QString label = kind->id({}, name).label();
            if (gap)
                warnings.push_back({"help-unproven",
                                    Text::tr("%1 needs %2, which could not be read.").with(pod.name(), label), false,
                                    pod.id});
            else if (found == nullptr)
                warnings.push_back({"input-missing",
                                    Text::tr("%1 refers to %2, which does not exist. Unless that reference is "
                                             "optional, the replacement pod will not start.")
                                        .with(pod.name(), label),
                                    true, pod.id});
        }
    }
    return warnings;
}

std::optional<Warning> warnOfNewRevision(const Pod& pod, const StatefulSet& set) {
    const QString revision = set.blueprint.valueOr({}).revision;
    if (revision.isEmpty() || pod.labels.value("controller-revision-hash", revision) == revision)
        return std::nullopt;
    return Warning{"new-revision",
                   Text::tr("The template of %1 has changed, so %2 may come back as another version.")
                       .with(set.id.label(), pod.name()),
                   true, pod.id};
}

std::vector<Warning> remarkOnNextStart(const Evidence& evidence, const Pod& pod) {
    std::vector<Warning> warnings = warnOfInputs(evidence, pod);
    std::erase_if(warnings, [](const Warning& each) { return !each.needsAccepting; });
    if (const StatefulSet* set = findStatefulSetOf(evidence, pod))
        if (auto changed = warnOfNewRevision(pod, *set))
            warnings.push_back(std::move(*changed));
    for (Warning& each : warnings)
        each.needsAccepting = false;
    return warnings;
}

std::vector<Warning> warnOfDataLeftBehind(const Evidence& evidence, const Pod& pod, RuleOptions options) {
    options.rules = Rules::Extended;
    std::vector<Warning> warnings;
    for (const Pod::ClaimMount& mount : pod.mounts)
        if (const Volume* volume = judgeBound(evidence, pod.ns(), mount.claim).volume;
            volume != nullptr && volume->requiredNodeAffinity.empty() && judgeNodeLocal(*volume, options).isTrue())
            warnings.push_back({"starts-empty",
                                Text::tr("Volume %1 is on the node of %2, but has no node affinity. So the pod can "
                                         "start elsewhere without its data.")
                                    .with(volume->name(), pod.name()),
                                true, volume->id});
    return warnings;
}

} // namespace unknot
