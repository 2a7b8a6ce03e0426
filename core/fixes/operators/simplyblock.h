#pragma once

#include "core/fixes/plans/step.h"
#include "core/model/link.h"

namespace unknot::simplyblock {

// The simplyblock operator gives all StorageNodeSets of a namespace one account, which only one of them owns.

inline const QString legacyAccount = "simplyblock-storage-node-sa";
inline const QString role = "simplyblock-storage-node-role";
inline const QString lease = "storage nodes"; // Excludes all other fixes to the sets of one namespace.
/// Of its ClusterRoleBindings, which have no owner.
inline const QString bindingPrefix = "simplyblock-storage-node-binding-";

inline QString accountOf(const QString& set) {
    return legacyAccount + '-' + set;
}

inline QString bindingOf(const QString& ns, const QString& set) {
    return bindingPrefix + ns + '-' + set;
}

inline bool isSet(const ObjectId& id) {
    return id.kind == resources::storageNodeSets.kind;
}

/// What the cluster shows of the operator.
struct OperatorStatus {
    Truth isRunning = Truth::Unknown; // Fails also if it runs under labels that Unknot does not know.
    Text statement;
};

OperatorStatus observe(const Evidence& evidence, const QString& ns);
/// Whether the operator itself has put a set of this namespace on an account of its own. No release does.
bool givesEachSetAnAccount(const Evidence& evidence, const QString& ns);

/// The DaemonSet's pods that have not finished.
Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set);

/// The other set of its namespace with the most pods on the legacy account, if any has one.
const Object* heaviestLegacyUser(const Evidence& evidence, const Object& except);

OwnerReference controlledBy(const Object& owner);
/// Makes the set the legacy account's controller, in place of any other set.
Step handOver(const ServiceAccount& legacy, const Object& heir);

/// Keeps the operator from making these StorageNodes again: it makes one for each worker that the set lists.
Step haltStep(const Resource& served, const Object& set, const std::vector<const Object*>& nodes);

} // namespace unknot::simplyblock
