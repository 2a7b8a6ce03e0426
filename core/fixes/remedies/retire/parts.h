#pragma once

#include "core/fixes/plans/plan.h"
#include "core/fixes/plans/remedy.h"
#include "core/fixes/plans/run.h"
#include "core/model/link.h"
#include "core/rules/ownership/collector.h"
#include "core/rules/ownership/ownership_graph.h"

namespace unknot::retire {

inline const QString unprotectedKey = "unprotected";
// With these, a request finishes a run that has deleted the owner: its UID, and those of what was to follow it.
inline const QString ownerKey = "was";
inline const QString leftoverKey = "leftover";

/// One object, as it was when the plan was made.
struct Known {
    Resource resource;
    ObjectId id;
    QString uid;

    /// Null once it is gone or replaced. Throws Error.
    [[nodiscard]] const Object* in(const Evidence& evidence) const {
        const Object* object = orThrow(evidence.findObject(resource, id.ns, id.name));
        return object != nullptr && object->uid == uid ? object : nullptr;
    }
};

struct Work {
    Known owner;
    std::optional<Step> halt; // Keeps the operator from making the parts again.
    std::vector<Step> parts;  // Their finalizers need the owner, so they go before it.
    std::optional<Step> handOver;
    std::optional<Step> orphaning; // Deletes the owner alone, unless an earlier run has.
    std::vector<Step> leftovers;
    std::vector<Known> spared;
    std::vector<Known> shielded; // Protected while the owner goes.
};

/// Which direct dependents of a retired owner may be deleted, and why each of the others stays.
struct Sparing {
    Objects doomed;
    std::vector<Link> spared;
    Collection gone; // All that goes with the doomed ones.
};

/// `owner` is null once it is gone. A reference to an owner that is gone counts for nothing.
Sparing spareWhatOthersNeed(const OwnershipGraph& graph, const Object* owner, Objects dependents);

// An operator that has not yet seen the deletion can make the owner that of a shared object again. The garbage
// collector then deletes that object. So it is protected until the owner is gone and no reference to it is left.

/// Fills `work.shielded`, or returns why these objects cannot be protected.
std::optional<Text> planShield(const Evidence& evidence, const OwnershipGraph& graph, const Objects& objects,
                               Work& work, Plan& plan);
/// The same, for the protections that an earlier run left.
void planLowering(const OwnershipGraph& graph, Work& work, Plan& plan);

void raiseShield(Run& run, const Work& work);
/// Only while the owner is whole, or when it is gone. Notes each protection that stays, and is false if one does.
bool lowerShield(Run& run, const Work& work);

// What a retirement may claim where kinds were not read.

/// Refuses if something unread might hide a disk below an object of this namespace.
std::optional<Refusal> checkDisksAreKnown(const OwnershipGraph& graph, const QString& ns);
void warnOfUnreadKinds(const std::vector<UnreadKind>& unread, Plan& plan);
/// That nothing uses an object is known only if each kind that could was read.
void proveHarmless(const Snapshot& snapshot, const ObjectId& owner, const Sparing& sparing, Plan& plan);

/// Deletes an owner of any kind, and spares what others need. It never costs a disk.
PlanResult planRetire(const Evidence& evidence, const PlanRequest& request);

/// Why this object is never retired, whatever depends on it.
std::optional<Text> objectionToRetiring(const Object& owner);

Step deletionOf(const Snapshot& snapshot, const Object& object, Text purpose, const QString& propagation);
/// Gives the plan its steps, its Lease and its runner.
void completePlan(const Work& work, Plan& plan);

// An orphaned dependent no longer names its owner, so only the record of the run knows what was to follow.

PlanRequest resume(PlanRequest request, const std::vector<PastStep>& steps);

/// Nothing if the owner is still whole, so that an ordinary plan does it all.
std::optional<PlanResult> planFinish(const Evidence& evidence, const PlanRequest& request);

Text runRetire(Run& run, const Work& work);

} // namespace unknot::retire
