#pragma once

#include <QString>

/// The names that the simplyblock operator uses. The ownership analysis knows none of them.
namespace unknot::simplyblock {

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

} // namespace unknot::simplyblock
