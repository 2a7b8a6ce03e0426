#pragma once

#include "core/model/evidence.h"
#include "core/rules/scheduling/doubts.h"

namespace unknot {

/// A pod that is about to be made, as the scheduler will see it.
struct Newcomer {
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

    /// A pod that has no node yet, with its claims sorted. One that cannot be sorted is a doubt.
    static Newcomer waiting(const Evidence& evidence, const Pod& pod, Doubts& doubts);
    /// The replacement of a pod. `set` is its StatefulSet, if it has one.
    static Newcomer after(const Pod& pod, const StatefulSet* set, Doubts& doubts);
};

/// What the StatefulSet would make for this claim of the pod, if it has such a template and that is known.
std::optional<ClaimNeeds> claimFromTemplate(const StatefulSet& set, const QString& pod, const QString& claim);
/// The like of one of a pod's own claims, as its operator would make it. The operator's own spec is not read.
ClaimNeeds claimLike(const Claim& former);
/// That, if an operator makes this claim again under its name.
std::optional<ClaimNeeds> claimRemadeByOperator(const Evidence& evidence, const Pod& pod, const Claim& claim);
/// Whether it has that template, and wants that pod.
bool recreatesClaim(const StatefulSet& set, const QString& pod, const QString& claim);
bool wantsPod(const StatefulSet& set, const QString& pod);

} // namespace unknot
