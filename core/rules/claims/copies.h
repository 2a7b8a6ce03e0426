#pragma once

#include "core/model/evidence.h"

namespace unknot {

/// The other members of a pod's group that can be taken to hold its data, where the application does not say.
struct Copies {
    int count = 0;
    bool hasOthers = false; // Whether there is meant to be any other member.
    QStringList emptied;    // Ready, but on a disk that was replaced not long before.
    QStringList leaving;    // Ready, but a scale-down will remove them, or their claims are being deleted.

    /// Of the data on these claims of the pod. A console or an exporter holds no copy.
    static Copies of(const Evidence& evidence, const Pod& pod, const QStringList& claims);
};

/// Whether its StatefulSet no longer wants it.
bool isScaledAway(const Evidence& evidence, const Pod& pod);

/// When the pod's disks went out of reach. A pod is made anew when its node is fenced, which can be long after.
QDateTime stuckSince(const Evidence& evidence, const Pod& pod);

} // namespace unknot
