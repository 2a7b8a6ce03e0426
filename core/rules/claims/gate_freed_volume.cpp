#include "core/rules/claims/gates.h"
#include "core/rules/claims/marks.h"
#include "core/rules/claims/pin.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {
namespace {

Link judgeOutOfReach(const Evidence& evidence, const Volume& volume) {
    constexpr Rule rule = "out-of-reach";
    const auto floating = [&] {
        return Link::fails(
                   rule,
                   Text::tr("Volume %1 was freed for any claim to use, so the wrong pod could get it and its data")
                       .with(volume.name()))
            .on(volume.id, "status.phase", volume.phase)
            .advising(Text::tr("Wait until the volume is bound again, or reserve or delete it by hand. To accept the "
                               "risk, remove Unknot's leftover annotations (plan clear-marks)."));
    };
    const auto pin = pinOf(volume);
    if (!pin)
        return floating();
    for (const QString& hostname : *pin) {
        const auto [nodes, gap] = nodesWithHostname(evidence, hostname);
        if (!nodes.empty())
            return floating();
        if (gap)
            return Link::notRead(rule, resources::nodes, *gap).on(volume.id);
    }
    return Link::holds(rule, Text::tr("Freed volume %1 is on a node that is gone").with(volume.name()))
        .on(volume.id, "spec.nodeAffinity.required", pin->join(','));
}

} // namespace

GateResult judgeFreedVolumeGate(const GateInput& input) {
    std::vector<Link> reasons;
    const auto [volumes, gap] = markedVolumes(input.evidence);
    if (gap)
        reasons.push_back(Link::notRead("out-of-reach", resources::volumes, *gap));
    for (const Volume* volume : volumes) {
        const auto isFreedByGroup = [&](const QString& prefix) { return freedBy(*volume, prefix) == input.group.key; };
        if (volume->phase == "Available" && std::ranges::any_of(marks::prefixes, isFreedByGroup))
            reasons.push_back(judgeOutOfReach(input.evidence, *volume));
    }
    return GateResult::from(Gate::FreedVolume, reasons, Text::tr("no pod could bind a freed volume by mistake"),
                            Text::tr("a pod could bind a freed volume by mistake"));
}

} // namespace unknot
