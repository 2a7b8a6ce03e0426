#include "core/rules/claims/unbind_waits.h"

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

UnbindGraph waitsOf(const UnbindProof& proof) {
    UnbindGraph graph;
    std::set<ObjectId> misPinnedPods;
    if (!proof.misPinnedClaims().isEmpty())
        misPinnedPods.insert(proof.pod);
    for (const UnboundClaim& unbound : proof.unboundClaims) {
        if (unbound.pod && unbound.podIsMisPinned)
            misPinnedPods.insert(*unbound.pod);
        if (unbound.pod && unbound.waitsForPod)
            graph.add({unbound.claim, *unbound.pod, Text::tr("waits for")});
    }
    for (const ObjectId& pod : misPinnedPods) {
        const ObjectId unbind{unbindKind, pod.ns, pod.name};
        graph.add({pod, unbind, Text::tr("waits for")});
        for (const UnboundClaim& unbound : proof.unboundClaims) {
            const bool exempt = unbound.exemption.isTrue();
            graph.add({unbind, unbound.claim, exempt ? Text::tr("need not wait") : Text::tr("waits for"), exempt});
        }
    }

    return graph;
}

Diagram diagramOf(const UnbindProof& proof) {
    Diagram diagram = waitsOf(proof).diagram(proof.pod, roleOf);
    for (const MisPin& own : proof.ownClaims)
        drawEvidence(proof.pod, own, diagram);
    return diagram;
}

} // namespace unknot
