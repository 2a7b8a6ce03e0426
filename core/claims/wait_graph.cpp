#include "core/claims/wait_graph.h"

#include <set>

namespace unknot {
namespace {

Text describe(Unavailability::Cause cause) {
    switch (cause) {
    case Unavailability::Cause::Gone:
        return Text::tr("gone");
    case Unavailability::Cause::Occupied:
        return Text::tr("occupied");
    case Unavailability::Cause::NotReady:
        return Text::tr("not ready");
    case Unavailability::Cause::Cordoned:
        return Text::tr("cordoned");
    case Unavailability::Cause::None:
        break;
    }
    return {};
}

Text roleOf(const ObjectId& waiter) {
    return waiter.kind == resources::pods.kind     ? Text::tr("has no node")
           : waiter.kind == resources::claims.kind ? Text::tr("no volume yet, stays")
                                                   : Text::tr("the fix");
}

void drawEvidence(const ObjectId& pod, const MisPin& own, Diagram& diagram) {
    using enum Diagram::NodeStyle;
    if (!own.volume)
        return;
    diagram.add(own.isProven() ? Diagram::Node{own.claim, Text::tr("mis-pinned"), Hazard} : Diagram::Node{own.claim});
    diagram.connect({pod, own.claim, Text::tr("mounts")});
    diagram.connect({own.claim, *own.volume, Text::tr("bound to")});
    for (const Unavailability& place : own.nodes) {
        diagram.add({place.node, describe(place.cause)});
        diagram.connect({*own.volume, place.node, Text::tr("pinned to")});
        if (place.occupant)
            diagram.connect({place.node, *place.occupant, Text::tr("runs")});
    }
}

} // namespace

WaitGraph::WaitGraph(const UnbindProof& proof) {
    std::set<ObjectId> misPinnedPods;
    if (!proof.misPinnedClaims().isEmpty())
        misPinnedPods.insert(proof.pod);
    for (const UnboundClaim& unbound : proof.unboundClaims) {
        if (unbound.pod && unbound.podIsMisPinned)
            misPinnedPods.insert(*unbound.pod);
        if (unbound.pod && unbound.waitsForPod)
            m_waits.push_back({unbound.claim, *unbound.pod, Text::tr("waits for")});
    }
    for (const ObjectId& pod : misPinnedPods) {
        const ObjectId unbind{unbindKind, pod.ns, pod.name};
        m_waits.push_back({pod, unbind, Text::tr("waits for")});
        for (const UnboundClaim& unbound : proof.unboundClaims) {
            const bool exempt = unbound.exemption.isTrue();
            m_waits.push_back(
                {unbind, unbound.claim, exempt ? Text::tr("need not wait") : Text::tr("waits for"), exempt});
        }
    }

    // A vertex's strongly connected component is what it reaches that also reaches it.
    m_cycle = reachable(proof.pod, &Wait::from, &Wait::to);
    const std::vector<ObjectId> reaching = reachable(proof.pod, &Wait::to, &Wait::from);
    std::erase_if(m_cycle, [&](const ObjectId& id) { return std::ranges::count(reaching, id) == 0; });
    if (m_cycle.size() < 2)
        m_cycle.clear();
}

std::vector<ObjectId> WaitGraph::reachable(const ObjectId& start, ObjectId Wait::* tail, ObjectId Wait::* head) const {
    std::vector<ObjectId> reached{start};
    std::set<ObjectId> seen{start};
    for (size_t next = 0; next < reached.size(); ++next)
        for (const Wait& wait : m_waits)
            if (wait.*tail == reached[next] && seen.insert(wait.*head).second)
                reached.push_back(wait.*head);
    return reached;
}

Diagram WaitGraph::diagram(const UnbindProof& proof) const {
    using enum Diagram::EdgeStyle;
    Diagram diagram;
    for (const ObjectId& member : m_cycle)
        diagram.add({member, roleOf(member), Diagram::NodeStyle::Endangered});
    diagram.add({proof.pod});
    for (const auto& [from, to, reason, cut] : m_waits) {
        diagram.add({to, roleOf(to)});
        diagram.connect({from, to, reason, cut ? Cut : isOnCycle(from) && isOnCycle(to) ? Cycle : Waits});
    }
    for (const MisPin& own : proof.ownClaims)
        drawEvidence(proof.pod, own, diagram);
    return diagram;
}

} // namespace unknot
