#pragma once

#include "core/fixes/operators/operator.h"

namespace unknot::simplyblock {

// The simplyblock operator gives all StorageNodeSets of a namespace one account, which only one of them owns.

inline const QString legacyAccount = "simplyblock-storage-node-sa";
inline const QString role = "simplyblock-storage-node-role";
inline const QString lease = "storage nodes";
inline const QString bindingPrefix = "simplyblock-storage-node-binding-";

inline QString accountOf(const QString& set) {
    return legacyAccount + '-' + set;
}

inline QString bindingOf(const QString& ns, const QString& set) {
    return bindingPrefix + ns + '-' + set;
}

const Operator& description();

OperatorStatus observe(const Evidence& evidence, const QString& ns);
/// Whether the operator itself has put a set of this namespace on an account of its own. No release does.
bool givesEachSetAnAccount(const Evidence& evidence, const QString& ns);

/// The DaemonSet's pods that have not finished.
Listing<Pod> podsOf(const Evidence& evidence, const DaemonSet& set);

OwnerReference controlledBy(const Object& owner);
/// Makes the set the legacy account's controller, in place of any other set.
Step handOver(const ServiceAccount& legacy, const Object& heir);

} // namespace unknot::simplyblock
