#include "core/claims/mis_pin.h"

#include "core/claims/group.h"
#include "core/claims/storage.h"

namespace unknot {
namespace {

void judgeVolume(const Evidence& evidence, const Pod& pod, const Volume& volume, MisPin& result) {
    auto& reasons = result.link.children;
    if (!volume.nodeLocal) {
        reasons.push_back(Link::fails("local", Text::tr("The volume is neither local nor hostPath")).on(volume.id));
        return;
    }
    reasons.push_back(Link::holds("local", Text::tr("The volume is a disk of one node")).on(volume.id));

    const QString field = "spec.nodeAffinity.required";
    const auto pin = pinOf(volume);
    if (!pin) {
        reasons.push_back(
            Link::unknown("pin", Text::tr("Its node affinity is not a plain list of hostnames")).on(volume.id, field));
        return;
    }
    reasons.push_back(
        Link::holds("pin", Text::tr("It is pinned to %1").with(pin->join(", "))).on(volume.id, field, pin->join(',')));
    for (const QString& hostname : *pin) {
        result.nodes.push_back(judgeUnavailable(evidence, pod, hostname));
        reasons.push_back(result.nodes.back().link);
    }
}

MisPin judgeMisPin(const Evidence& evidence, const Pod& pod, const QString& claimName) {
    const ClaimBinding binding = judgeBound(evidence, pod.ns(), claimName);
    MisPin result{.claim = resources::claims.id(pod.ns(), claimName)};
    result.link = Link{.rule = "mis-pinned", .object = result.claim, .children = {binding.link}};
    if (binding.volume != nullptr) {
        result.volume = binding.volume->id;
        judgeVolume(evidence, pod, *binding.volume, result);
    }
    result.link.truth = allOf(result.link.children);
    result.link.statement = (result.link.isTrue()                ? Text::tr("Claim %1 is mis-pinned")
                             : result.link.truth == Truth::Fails ? Text::tr("Claim %1 is not mis-pinned")
                                                                 : Text::tr("Claim %1 cannot be judged"))
                                .with(claimName);
    return result;
}

} // namespace

std::vector<MisPin> judgeMisPins(const Evidence& evidence, const Pod& pod) {
    std::vector<MisPin> results;
    for (const QString& claim : ownClaims(pod))
        results.push_back(judgeMisPin(evidence, pod, claim));
    return results;
}

Link judgeAnyMisPinned(const Pod& pod, const std::vector<MisPin>& misPins) {
    const QString rule = "own-mis-pin";
    std::vector<Link> reasons;
    for (const MisPin& each : misPins)
        if (each.isProven())
            reasons.push_back(each.link);
    if (!reasons.empty())
        return Link::holds(rule, Text::tr("%1 is tied to a node that it cannot have").with(pod.name()))
            .on(pod.id)
            .because(reasons);

    for (const MisPin& each : misPins)
        reasons.push_back(each.link);
    if (std::ranges::count(reasons, Truth::Unknown, &Link::truth) > 0)
        return Link::unknown(rule, Text::tr("It is unknown whether %1 has a mis-pinned claim").with(pod.name()))
            .on(pod.id)
            .because(reasons);
    return Link::fails(rule, Text::tr("%1 has no mis-pinned claim of its own").with(pod.name()))
        .on(pod.id)
        .advising(Text::tr("Giving up a disk is not shown to help. Look for another cause, such as a lack of CPU or "
                           "memory, or a taint."))
        .because(reasons);
}

} // namespace unknot
