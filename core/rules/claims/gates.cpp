#include "core/rules/claims/gates.h"

#include "core/rules/claims/marks.h"

namespace unknot {

namespace {

struct GateWords {
    QString name;
    Text purpose;
};

GateWords wordsOf(Gate gate) {
    switch (gate) {
    case Gate::InFlight:
        return {
            "in-flight",
            Text::tr("The replicas of one application may give up their disks only one at a time, never together.")};
    case Gate::Pause:
        return {"pause", Text::tr("An annotation lets anybody stop all unbinds, for example during maintenance.")};
    case Gate::MultiNode:
        return {"multi-node", Text::tr("If disks on several nodes are out of reach, those nodes may still come back. "
                                       "Unbinding them all would leave too many replicas empty.")};
    case Gate::Rebinding:
        return {"pvc-rebinding",
                Text::tr("A claim without a volume may belong to a replica that is still being replaced, so it blocks "
                         "the unbind. It is exempt from this if it only waits for a stuck pod.")};
    case Gate::FreedVolume:
        return {"freed-pv", Text::tr("If an earlier unbind freed a volume for any claim to use, one replica could get "
                                     "another replica's data.")};
    }
    return {};
}

} // namespace

QString nameOf(Gate gate) {
    return wordsOf(gate).name;
}

QString numberOf(Gate gate) {
    return QString::number(static_cast<int>(gate));
}

GateResult GateResult::from(Gate gate, std::vector<Link> reasons, Text ifOpen, Text ifClosed) {
    const Truth truth = allOf(reasons);
    const Text words = truth == Truth::Holds   ? std::move(ifOpen)
                       : truth == Truth::Fails ? std::move(ifClosed)
                                               : Text::tr("not passed, because the facts that it checks are unknown");
    const Text statement = Text::tr("Gate %1 (%2): %3").with(numberOf(gate), nameOf(gate), words);
    return {gate,
            Link{.rule = nameOf(gate),
                 .truth = truth,
                 .statement = statement,
                 .children = std::move(reasons),
                 .purpose = wordsOf(gate).purpose},
            {}};
}

GateResult judgeInFlightGate(const GateInput& input) {
    std::vector<Link> reasons;
    const auto [volumes, gap] = markedVolumes(input.evidence);
    if (gap)
        reasons.push_back(Link::notRead("settled", resources::volumes, *gap));
    for (const Volume* volume : volumes)
        for (const InFlightMark& mark : inFlightMarksOf(*volume))
            if (mark.group == input.group.key && !mark.isForOwnClaimOf(input.pod))
                reasons.push_back(judgeSettled(input.evidence, mark));
    return GateResult::from(Gate::InFlight, reasons, Text::tr("no other unbind of this application is under way"),
                            Text::tr("another unbind of this application is under way"));
}

} // namespace unknot
