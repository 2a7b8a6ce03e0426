#include "core/rules/claims/gates.h"
#include "core/rules/claims/marks.h"

namespace unknot {

GateResult judgeInFlightGate(const GateInput& input) {
    std::vector<Link> reasons;
    const auto [volumes, gap] = markedVolumes(input.evidence);
    if (gap)
        reasons.push_back(Link::notRead("settled", resources::volumes, *gap));
    for (const Volume* volume : volumes)
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            if (mark.group == input.group.key && !mark.isForOwnClaimOf(input.pod))
                reasons.push_back(judgeSettled(input.evidence, mark));
    return GateResult::from(Gate::InFlight, reasons, Text::tr("no other unbind of the group is under way"),
                            Text::tr("another unbind of the group is under way"));
}

} // namespace unknot
