#include "core/fixes/remedies/unbind/remedy.h"

#include "core/fixes/remedies/registry.h"
#include "core/fixes/remedies/restore/remedy.h"
#include "core/fixes/remedies/unbind/parts.h"

namespace unknot::unbind {

const Remedy& remedy() {
    static const Remedy description{
        .name = "unbind",
        .onData = Text::tr("The pod starts with an empty disk. Its old disk is not erased, but "
                           "you can read it again only if the node that has it still exists."),
        .help = Text::tr("Preview giving a pod empty disks, if its own are tied to a node it cannot use"),
        .example = "db-1 -n db -o json",
        .target = Remedy::Target::Object,
        .targetKind = &resources::pods,
        .operand = "POD",
        .takesRuleOptions = true,
        .givesUpDisks = true,
        .plan = planUnbind,
        .undo = restore::undo};
    return description;
}

PlanRequest requestFor(const ObjectId& pod, const RuleOptions& options) {
    return {&remedy(), pod.ns, pod.name, options};
}

std::vector<Offer> offersFrom(const Diagnosis& diagnosis, const RuleOptions& options) {
    std::vector<Offer> offers;
    for (const RuleOptions& proving : diagnosis.proof.allowsUnbind() ? std::vector{options} : diagnosis.alternatives) {
        Offer offer{.request = requestFor(diagnosis.proof.pod, proving), .isSuggested = proving.chosenClaims.isEmpty()};
        if (offer.isSuggested && proving.rules == options.rules)
            offer.invitation = Text::tr("Replace %1's disk…").with(offer.request.name);
        else if (!offer.isSuggested)
            offer.invitation = Text::tr("Give up %1…").with(proving.chosenClaims.join(", "));
        else
            offer.invitation = Text::tr("Unbind with the extended rules…");
        offers.push_back(offer);
    }
    return offers;
}

} // namespace unknot::unbind
