#pragma once

#include "core/claims/group.h"
#include "core/claims/mis_pin.h"
#include "core/claims/rule_options.h"

namespace unknot {

enum class Gate { InFlight, Pause, MultiNode, Rebinding, FreedVolume };

/// The name in JSON, Events and metrics.
QString nameOf(Gate gate);
/// Gates are numbered in the order above, from 0.
QString numberOf(Gate gate);

/// What every gate looks at.
struct GateInput {
    const Evidence& evidence;
    const Pod& pod;
    const Group& group;
    const RuleOptions& options;
};

/// A gate is open if its link holds. One whose evidence is unknown stays closed.
struct GateResult {
    Gate gate = Gate::InFlight;
    Link link;
    std::vector<Warning> warnings;

    /// Open only if every reason holds.
    static GateResult from(Gate gate, std::vector<Link> reasons, Text ifOpen, Text ifClosed);
};

/// An unbound claim of the group, and what Gate 3 learnt about it.
struct UnboundClaim {
    ObjectId claim;
    std::optional<ObjectId> pod; // Whose own claim it is.
    bool waitsForPod = false;
    bool podIsMisPinned = false;
    Link exemption;
};

GateResult judgeInFlightGate(const GateInput& input);
GateResult judgePauseGate(const GateInput& input);
GateResult judgeMultiNodeGate(const GateInput& input);
/// Sorted by name.
std::vector<UnboundClaim> judgeUnboundClaims(const GateInput& input);
GateResult judgeRebindingGate(const GateInput& input, const std::vector<UnboundClaim>& unbound);
GateResult judgeFreedVolumeGate(const GateInput& input);

} // namespace unknot
