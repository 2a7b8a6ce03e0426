#pragma once

#include "core/model/snapshot.h"

#include <QSet>

namespace unknot {

/// A list that the dump's own objects show to be filtered, or mixed with another cluster's.
struct Contradiction {
    Kind kind;
    QString ns; // Empty: in any.
    Text cause;
};

/// What the objects alone do not tell.
struct Origins {
    QSet<QString> podsListedWithNodes; // By UID. A node of theirs that is missing has just been deleted.
    QSet<const Object*> refetched;     // A collector fetched them after their list, so they can be successors.
};

std::vector<Contradiction> contradictionsIn(const std::map<Kind, Store>& stores, const Origins& origins);

} // namespace unknot
