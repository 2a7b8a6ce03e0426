#pragma once

#include "core/model/link.h"
#include "core/rules/claims/rule_options.h"

namespace unknot {

struct Unavailability {
    enum class Cause { Gone, Occupied, NotReady, Cordoned, None };

    Link link; // Holds if the pod cannot have the node.
    Cause cause = Cause::None;
    ObjectId node; // Named after the hostname if there is no one such node.
    std::optional<ObjectId> occupant;

    [[nodiscard]] bool mayEnd() const { return cause == Cause::NotReady || cause == Cause::Cordoned; }
};

Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const Node& node, Rules rules);
Unavailability judgeUnavailable(const Evidence& evidence, const Pod& pod, const QString& hostname, Rules rules);

/// Whether one own claim ties its pod to nodes that the pod cannot have.
struct MisPin {
    Link link; // Holds if it does.
    ObjectId claim;
    std::optional<ObjectId> volume; // If bound.
    std::vector<Unavailability> nodes;

    bool isSplit = false; // Within the pod's reach, but on no node of its other disks.

    /// Words the link after its reasons.
    void conclude();
    [[nodiscard]] bool isProven() const { return link.isTrue(); }
};

/// One entry for each own claim, sorted by name.
std::vector<MisPin> judgeMisPins(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

/// Holds if any of them is proven.
Link judgeAnyMisPinned(const Pod& pod, const std::vector<MisPin>& misPins);

/// Finds own claims whose disks are each within the pod's reach, but share no node. Each gets a link that says so, and
/// the one that the user chose to give up becomes mis-pinned.
void judgeSplitPins(const RuleOptions& options, std::vector<MisPin>& ownClaims);

} // namespace unknot
