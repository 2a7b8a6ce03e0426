#include "core/rules/waits/unbind_deadlock.h"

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

ObjectId unbindOf(const ObjectId& pod) {
    return {unbindKind, pod.ns, pod.name};
}

Text roleOf(const ObjectId& waiter) {
    return waiter.kind == resources::pods.kind     ? Text::tr("has no node")
           : waiter.kind == resources::claims.kind ? Text::tr("no volume yet, is kept")
                                                   : Text::tr("the fix");
}

void drawEvidence(const ObjectId& pod, const MisPin& own, Diagram& diagram) {
    using enum Diagram::NodeStyle;
    if (!own.volume)
        return;
    diagram.add(own.isProven() ? Diagram::Node{own.claim, Text::tr("on unusable node"), Hazard}
                               : Diagram::Node{own.claim});
    diagram.connect({pod, own.claim, Text::tr("mounts")});
    diagram.connect({own.claim, *own.volume, Text::tr("bound to")});
    for (const Unavailability& place : own.nodes) {
        diagram.add({place.node, describe(place.cause)});
        diagram.connect({*own.volume, place.node, Text::tr("tied to")});
        if (place.occupant)
            diagram.connect({place.node, *place.occupant, Text::tr("runs")});
    }
}

} // namespace

std::vector<ObjectId> deadlockOf(const UnbindProof& proof) {
    const bool isMisPinned = !proof.misPinnedClaims().isEmpty();
    std::vector<ObjectId> claims;
    std::vector<ObjectId> pods;
    for (const UnboundClaim& unbound : proof.unboundClaims) {
        if (!unbound.pod || !unbound.waitsForPod ||
            !(unbound.podIsMisPinned || (isMisPinned && unbound.pod == proof.pod)))
            continue;
        claims.push_back(unbound.claim);
        if (std::ranges::count(pods, *unbound.pod) == 0)
            pods.push_back(*unbound.pod);
    }
    if (std::erase(pods, proof.pod) == 0)
        return {};
    std::vector<ObjectId> cycle{proof.pod, unbindOf(proof.pod)};
    cycle.insert(cycle.end(), claims.begin(), claims.end());
    cycle.insert(cycle.end(), pods.begin(), pods.end());
    std::ranges::transform(pods, std::back_inserter(cycle), unbindOf);
    return cycle;
}

Diagram diagramOf(const UnbindProof& proof) {
    using enum Diagram::EdgeStyle;
    const std::vector<ObjectId> cycle = deadlockOf(proof);
    Diagram diagram;
    for (const ObjectId& member : cycle)
        diagram.add({member, roleOf(member), Diagram::NodeStyle::Endangered});
    diagram.add({proof.pod});
    const auto drawWait = [&](const ObjectId& waiter, const ObjectId& awaited, bool isExempt) {
        const bool isOnCycle = std::ranges::count(cycle, waiter) > 0 && std::ranges::count(cycle, awaited) > 0;
        diagram.add({awaited, roleOf(awaited)});
        if (isExempt)
            diagram.connect({waiter, awaited, Text::tr("need not wait"), Cut});
        else
            diagram.connect({waiter, awaited, Text::tr("waits for"), isOnCycle ? Cycle : Waits});
    };
    std::set<ObjectId> misPinnedPods;
    if (!proof.misPinnedClaims().isEmpty())
        misPinnedPods.insert(proof.pod);
    for (const UnboundClaim& unbound : proof.unboundClaims) {
        if (unbound.pod && unbound.podIsMisPinned)
            misPinnedPods.insert(*unbound.pod);
        if (unbound.pod && unbound.waitsForPod)
            drawWait(unbound.claim, *unbound.pod, false);
    }
    for (const ObjectId& pod : misPinnedPods) {
        drawWait(pod, unbindOf(pod), false);
        for (const UnboundClaim& unbound : proof.unboundClaims)
            drawWait(unbindOf(pod), unbound.claim, unbound.exemption.isTrue());
    }
    for (const MisPin& own : proof.ownClaims)
        drawEvidence(proof.pod, own, diagram);
    return diagram;
}

} // namespace unknot
