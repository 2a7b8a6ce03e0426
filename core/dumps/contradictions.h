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

/// The pods are given by UID.
std::vector<Contradiction> contradictionsIn(const std::map<Kind, Store>& stores,
                                            const QSet<QString>& podsListedWithNodes, const QDateTime& lastHeartbeat);

} // namespace unknot
