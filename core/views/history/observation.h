#pragma once

#include "core/views/findings/scan.h"

namespace unknot {

/// A run that the audit trail has for this cluster.
struct RecordedFix {
    QString record;
    QDateTime opened;
    QDateTime closed; // Invalid while it runs, and if it was cut off.
    bool isRunning = false;
    ObjectId target;
    QStringList names; // Of all that its request names.
    QString subject;   // "unbind db/db-0".
    Text result;
};

/// One look at a live cluster, after every kind has been listed.
struct Observation {
    const Snapshot& snapshot;
    const Scan& scan;
    const ScanRequest& request;
    const Evidence& live;                  // For the Leases of nodes, which are not watched.
    std::vector<ObjectPtr> deletedVolumes; // As they were at their end.
    std::vector<RecordedFix> fixes;        // The oldest first.
    bool followsAGap = false;              // Nobody was looking just before.

    /// Null if it is absent, or was not read.
    template <class T>
    [[nodiscard]] const T* get(const QString& ns, const QString& name) const {
        const Object* object = snapshot.withId(T::resource().id(ns, name));
        return object != nullptr ? object->as<T>() : nullptr;
    }
    [[nodiscard]] bool hasRead(const Kind& kind, const QString& ns) const {
        return !snapshot.store(kind).gapIn(kind, ns);
    }
    [[nodiscard]] bool isAbsent(const ObjectId& id) const {
        return snapshot.withId(id) == nullptr && hasRead(id.kind, id.ns);
    }
    /// Its controller, but a ReplicaSet's Deployment. The pod itself if it has none.
    [[nodiscard]] ObjectId workloadOf(const Pod& pod) const;
};

} // namespace unknot
