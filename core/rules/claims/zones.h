#pragma once

#include "core/model/evidence.h"
#include "core/model/objects.h"

namespace unknot {

/// Of the box and the incident that stand for a whole zone.
inline const Kind zoneKind{{}, "Zone"};

/// Empty if it has none.
QString zoneOf(const Node& node);

/// Tells a node that is down by itself from one that is down with its zone. It judges each zone once.
class DownZones {
public:
    explicit DownZones(const Evidence& evidence) : m_evidence(evidence) {}

    /// Whether its zone has several nodes, and all of them are down.
    bool contains(const Node& node);

private:
    const Evidence& m_evidence;
    std::map<QString, bool> m_areDown;
};

} // namespace unknot
