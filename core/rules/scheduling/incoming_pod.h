#pragma once

#include "core/model/evidence.h"
#include "core/rules/scheduling/doubts.h"

namespace unknot {

/// A pod that is about to be made, as the scheduler will see it.
struct IncomingPod {
    struct BoundClaim {
        QString name;
        const Volume* volume = nullptr;
    };
    struct NewClaim {
        ClaimNeeds needs;
        QString selectedNode;
    };

    ObjectId id;
    PodNeeds needs;
    QString formerNode; // Tried first, since the pod has just made room there.
    QStringList claims; // That it mounts. The caller sorts them into the two lists below.
    std::vector<BoundClaim> bound;
    std::vector<NewClaim> unbound;
    QString account;
    QString avoidedNode; // To ask whether any other would do.

    /// Adds a claim as it is now, or a doubt if it was not read. Returns false only if no pod can start with it, since
    /// it is missing, Lost or being deleted.
    bool addClaim(const Evidence& evidence, const QString& name, Doubts& doubts);
    /// The same for several, where such a claim is only a doubt.
    void addClaims(const Evidence& evidence, const QStringList& names, Doubts& doubts);

    /// A pod that has no node yet, with its claims added.
    static IncomingPod waiting(const Evidence& evidence, const Pod& pod, Doubts& doubts);
    /// The replacement of a pod. `set` is its StatefulSet, if it has one.
    static IncomingPod replacing(const Pod& pod, const StatefulSet* set, Doubts& doubts);
};

/// A pod's revision beside that of its StatefulSet's template. One that is not known counts as current.
enum class Revision { Current, Outdated, KeptByPartition };
Revision revisionOf(const Pod& pod, const StatefulSet& set);

/// What the StatefulSet would make for this claim of the pod, if it has such a template and that is known.
std::optional<ClaimNeeds> claimFromTemplate(const StatefulSet& set, const QString& pod, const QString& claim);
/// The like of one of a pod's own claims, as its operator would make it. The operator's own spec is not read.
ClaimNeeds claimLike(const Claim& former);
/// Whether it has that template, and wants that pod.
bool recreatesClaim(const StatefulSet& set, const QString& pod, const QString& claim);
bool wantsPod(const StatefulSet& set, const QString& pod);

} // namespace unknot
