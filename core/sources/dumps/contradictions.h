#pragma once

#include "core/model/snapshot.h"

#include <QSet>

namespace unknot {

/// A list that the dump's own objects show to be filtered, edited, or mixed with another cluster's.
struct Contradiction {
    Kind kind;
    QString ns; // Empty: in any.
    Text cause;
};

/// What the objects alone do not tell.
struct Origins {
    QSet<QString> podsListedWithNodes; // By UID. A node of theirs that is missing has just been deleted.
    QSet<const Object*> singles;       // The copies that are of no list.
    QSet<const Object*> refetched;     // The singles that a collector fetched after its list. They can be successors.
    QSet<QString> besidePods;          // The namespaces of all in a list that has pods.
    bool hasWidePodList = false;       // One list has pods of several namespaces.
    QDateTime lastCreation;
    QDateTime firstSnapshot;
};

/// In each store the singles must stand last.
std::vector<Contradiction> contradictionsIn(const std::map<Kind, Store>& stores, const Origins& origins);

} // namespace unknot
