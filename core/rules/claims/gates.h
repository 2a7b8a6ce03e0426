#pragma once

#include "core/rules/claims/group.h"
#include "core/rules/claims/mis_pin.h"
#include "core/rules/claims/rule_options.h"
#include "core/rules/claims/zones.h"

#include <map>
#include <set>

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

/// The places where stuck pods have disks.
struct Pins {
    std::map<QString, std::pair<ObjectId, Link>> witnesses; // By place: the first pod there, and the link that says so.
    std::map<std::pair<ObjectId, QString>, Link> unread;    // By pod and claim.

    void add(const Evidence& evidence, const Pod& pod, const RuleOptions& options);
};

/// Those of all Redpanda brokers, which Gate 2 counts for each of them.
struct BrokerPins {
    Pins pins;
    std::optional<Gap> gap;

    static BrokerPins of(const Evidence& evidence, const RuleOptions& options);
};

/// What Gate 3 has learnt about a group, which is the same for each of its pods.
class UnboundClaims {
public:
    /// An unbind must not be held by the claims that it has deleted itself.
    UnboundClaims(const GateInput& input, const QStringList& deletedByThisRun);

    [[nodiscard]] const QStringList& exempt() const { return m_exempt; }
    /// Those that one pod's proof shows, sorted by name. Of many, these are its own, a few more, and any that decide.
    [[nodiscard]] std::vector<UnboundClaim> shownFor(const Pod& pod) const;
    [[nodiscard]] GateResult judge(const Group& group, const std::vector<UnboundClaim>& shown) const;

private:
    std::vector<UnboundClaim> m_all; // Sorted by name.
    std::set<size_t> m_alwaysShown;
    QStringList m_exempt;
};

/// A proof says in one line what it would otherwise say of each of hundreds of pods.
constexpr Rule foldsLikeLinks = "and-more";
constexpr size_t mostUnfoldedLinks = 6;
constexpr size_t linksBeforeAFold = 2;

GateResult judgeInFlightGate(const GateInput& input);
GateResult judgePauseGate(const GateInput& input);
/// `brokers` is null unless the pod is one.
GateResult judgeMultiNodeGate(const GateInput& input, const BrokerPins* brokers, DownZones& zones);
GateResult judgeFreedVolumeGate(const GateInput& input);

} // namespace unknot
