#pragma once

#include "core/fixes/plans/step.h"

#include <set>

namespace unknot {

/// What keeps a plan from costing a disk, whatever its remedy and whatever the guard failed to foresee. makePlan works
/// it out, and the apply path acts on it. No remedy knows of it.
struct Safeguards {
    /// A volume of a workload that the plan touches, as the plan found it.
    struct Disk {
        ObjectId claim;
        QString claimUid;
        QString volume;
        QString volumeUid;
        bool isRetainedHere = false; // By the safeguards, and not by the remedy.
        /// To be put back once these pods have gone. Empty if Retain is to stay, or was never set.
        QString formerPolicy;
        std::vector<std::shared_ptr<const Pod>> leavingPods;
    };

    enum class Pin { NotNeeded, Unread, Missing, Present, Unavailable };

    size_t stepCount = 0; // The plan's first steps, before those of its remedy.
    std::vector<Disk> disks;
    std::set<ObjectId> ownClaims; // Those that the remedy deals with itself.
    QDateTime plannedAt;
    std::set<ObjectId> unboundClaims; // At that time.
    Pin pin = Pin::NotNeeded;
    QStringList managedVolumes; // Something may set their policy back, so Retain alone does not keep them.
    std::vector<Text> notes;    // They are among the plan's too.

    /// Whether it has got its volume only since the plan was made, and so has no data from before the fix.
    [[nodiscard]] bool isNew(const Claim& claim) const {
        return plannedAt.isValid() && (unboundClaims.contains(claim.id) || claim.created() >= plannedAt);
    }
};

} // namespace unknot
