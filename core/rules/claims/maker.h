#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"
#include "core/model/objects.h"

namespace unknot {

constexpr Rule recreated = "recreated";
constexpr Rule expendable = "expendable";

/// What makes a pod and its claims again once they are deleted. Each has a file in makers/.
class Maker {
public:
    virtual ~Maker() = default;

    /// Null if nothing is known to.
    static const Maker* of(const Pod& pod);
    /// The same, but null for a StatefulSet.
    static const Maker* operatorOf(const Pod& pod);

    [[nodiscard]] virtual QString name() const = 0;
    /// The label that names the pod's cluster, and the kind of the object that has that name. Only operators have them.
    [[nodiscard]] virtual QString clusterLabel() const { return {}; }
    [[nodiscard]] virtual const Resource* clusterKind() const { return nullptr; }
    /// It can only make a whole new member, maybe under another name. So all claims go, and none can be restored.
    [[nodiscard]] virtual bool replacesWholeMembers() const { return false; }

    /// Whether the pod mounts this claim as one of its own.
    [[nodiscard]] virtual bool isOwn(const Pod& pod, const Pod::ClaimMount& mount) const = 0;
    /// Fails for a member that must never start empty.
    [[nodiscard]] virtual std::optional<Link> judgeExpendable(const Evidence& /*evidence*/, const Pod& /*pod*/) const {
        return std::nullopt;
    }
    /// Holds if the pod and these of its claims would be made again.
    [[nodiscard]] virtual Link judgeRecreated(const Evidence& evidence, const Pod& pod,
                                              const QStringList& claims) const = 0;
    /// Those that have to go after the pod.
    [[nodiscard]] virtual Listing<Object> jobsOf(const Evidence& /*evidence*/, const Pod& /*pod*/) const { return {}; }
};

/// The claims that were made for this pod alone, sorted. No other claim is ever touched.
QStringList ownClaims(const Pod& pod);
/// The like of this claim, if an operator makes it again under its name.
std::optional<ClaimNeeds> claimRemadeByOperator(const Evidence& evidence, const Pod& pod, const Claim& claim);
/// Whether its maker can only replace the whole member.
bool isReplacedWhole(const Pod& pod);

} // namespace unknot
