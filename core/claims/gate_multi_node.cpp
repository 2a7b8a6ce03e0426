#include "core/claims/eligibility.h"
#include "core/claims/gates.h"
#include "core/claims/storage.h"

#include <map>

namespace unknot {

GateResult judgeMultiNodeGate(const GateInput& input) {
    const QString rule = "one-pin";
    std::vector<Link> reasons;
    std::vector<Warning> warnings;
    std::map<ObjectId, const Pod*> candidates;
    for (const Pod* pod : input.group.pods.items)
        candidates.emplace(pod->id, pod);
    if (input.group.pods.gap)
        reasons.push_back(Link::notRead(rule, resources::pods, *input.group.pods.gap));

    if (isRedpandaBroker(input.pod)) {
        auto [pending, gap] = input.evidence.list<Pod>({.pendingPodsOnly = true});
        if (gap && gap->reason == Gap::Reason::Failed) {
            reasons.push_back(Link::notRead(rule, resources::pods, *gap));
        } else if (gap) {
            warnings.push_back({"brokers-unread",
                                Text::tr("Gate 2 counted only the brokers that it could see: %1.").with(gap->cause)});
            const auto neighbours = input.evidence.list<Pod>({.ns = input.pod.ns(), .pendingPodsOnly = true}).items;
            pending.insert(pending.end(), neighbours.begin(), neighbours.end());
        }
        for (const Pod* pod : pending)
            if (isRedpandaBroker(*pod))
                candidates.emplace(pod->id, pod);
    }

    std::map<QStringList, Link> pins; // Each with its first witness.
    for (const auto& [id, pod] : candidates) {
        if (!judgeStuck(*pod).isTrue())
            continue;
        for (const QString& claim : ownClaims(*pod)) {
            const ClaimBinding binding = judgeBound(input.evidence, pod->ns(), claim);
            if (binding.link.unread)
                reasons.push_back(binding.link);
            if (const auto pin = binding.volume != nullptr ? pinOf(*binding.volume) : std::nullopt)
                pins.try_emplace(
                    *pin, Link::holds(
                              rule, Text::tr("Stuck pod %1/%2 has a disk on %3").with(id.ns, id.name, pin->join(", ")))
                              .on(binding.volume->id, "spec.nodeAffinity.required", pin->join(',')));
        }
    }
    for (auto& [pin, witness] : pins) {
        if (pins.size() > 1) {
            witness.truth = Truth::Fails;
            witness.advice = Text::tr("Disks on several nodes are held at once, which looks like a wide outage. "
                                      "Bring those nodes back before you give up any disk.");
        }
        reasons.push_back(witness);
    }

    GateResult result = GateResult::from(Gate::MultiNode, reasons, Text::tr("this is no wide outage"),
                                         Text::tr("stuck pods are pinned to different nodes"));
    result.warnings = warnings;
    return result;
}

} // namespace unknot
