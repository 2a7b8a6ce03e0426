#pragma once

#include "core/model/diagram.h"
#include "core/model/snapshot.h"
#include "core/rules/consequences/drain.h"

namespace unknot {

enum class Action { Delete, DeleteOrphaning, Drain };

/// What a deletion or a drain does, for people and programs: a copy of its Forecast that outlives the snapshot.
struct Impact {
    struct Casualty {
        ObjectId id;
        std::vector<ObjectId> chain; // From a target to what it goes with, or to what it loses.
    };
    struct Disk {
        ObjectId id;
        VolumeFate::Fate fate = VolumeFate::Fate::Released;
        double bytes = 0;
        std::optional<ObjectId> cause;
        Text reason;
    };
    struct Remark {
        ObjectId id;
        Text reason;
    };

    Action action = Action::Delete;
    std::vector<ObjectId> targets;
    std::vector<Disk> disks;
    std::vector<Remark> stranded;
    std::vector<Remark> blockedBy;
    std::vector<GroupHealth> groups;
    std::vector<Casualty> deleted;        // The targets first, unless they are drained.
    std::vector<Casualty> broken;         // Survivors that use a deleted object.
    std::vector<Remark> keptByProtection; // Only a protection keeps them.
    std::vector<Warning> warnings;
    std::vector<Warning> possibleLosses; // What a controller or a driver may erase besides.
    std::vector<UnreadKind> unread;
    Doubts dataDoubts;
    Doubts podDoubts;
    Doubts budgetDoubts;
    Doubts memberDoubts;
    Doubts userDoubts;

    [[nodiscard]] std::vector<Disk> disksThatAre(VolumeFate::Fate fate) const;
};

struct ImpactOptions {
    PodReading reading = PodReading::AtOnce;
    const Evidence* wholeCluster = nullptr; // If the graph's snapshot covers only some namespaces.
    Knowledge own;                          // What the user knows besides.
};

/// Throws Error if anything but nodes is to be drained.
Impact impactOf(const OwnershipGraph& graph, Action action, const Objects& targets, const ImpactOptions& options = {});

/// Notes the kinds that could use one of these objects, and were not read.
void doubtUsersOf(const Snapshot& snapshot, const Objects& objects, Doubts& doubts);
/// One for each dependent that has a controller's finalizer, and goes after its owner.
std::vector<Warning> warnOfFinalizers(const Objects& dependents, const Object& owner);
/// What no list of kinds can cover.
Text caveatOnCustomResources();
Text caveatOnScratchData();
/// Those of the two that bear on it.
Text caveatsOn(const Impact& impact);

Warning warnOfInterruptedJob(const Pod& pod);

// Each leads with the data, then the pods that are stranded, then the rest.

Text describe(const Impact& impact);
std::vector<Link> proofOf(const Impact& impact);
Diagram diagramOf(const Impact& impact);

/// The part of a snapshot on which the deletion of these objects can bear, with what was read of each kind.
Snapshot relevantToDeleting(const Snapshot& snapshot, const std::vector<const Object*>& targets);

} // namespace unknot
