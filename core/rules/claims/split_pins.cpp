#include "core/rules/claims/mis_pin.h"

namespace unknot {

namespace {

/// Whether the claim shares no node with all the others together.
bool isApartFrom(const MisPin& claim, const std::vector<const MisPin*>& others) {
    const auto allows = [](const MisPin* each, const Unavailability& place) {
        return std::ranges::count(each->nodes, place.node, &Unavailability::node) > 0;
    };
    const auto suitsAllOthers = [&](const Unavailability& place) {
        return std::ranges::all_of(others, [&](const MisPin* other) { return allows(other, place); });
    };
    // If the others share no node either, giving this one up would not be shown to help.
    return !others.empty() && std::ranges::any_of(others.front()->nodes, suitsAllOthers) &&
           std::ranges::none_of(claim.nodes, suitsAllOthers);
}

bool isWithinReach(const MisPin& own) {
    return own.link.truth == Truth::Fails && !own.nodes.empty() &&
           std::ranges::none_of(own.nodes,
                                [](const Unavailability& place) { return place.link.truth == Truth::Unknown; });
}

} // namespace

void judgeSplitPins(const RuleOptions& options, std::vector<MisPin>& ownClaims) {
    const std::vector<MisPin> judged = ownClaims;
    for (MisPin& own : ownClaims) {
        // Only disks that stay count: a lost one must never be the reason to give up a healthy one.
        std::vector<const MisPin*> kept;
        QStringList keptNames;
        for (const MisPin& other : judged) {
            if (other.claim != own.claim && isWithinReach(other) && !options.chosenClaims.contains(other.claim.name)) {
                kept.push_back(&other);
                keptNames << other.claim.name;
            }
        }
        own.isSplit = isWithinReach(own) && isApartFrom(own, kept);
        if (!own.isSplit)
            continue;
        std::erase_if(own.link.children, [](const Link& link) { return !link.isTrue(); });
        own.link.children.push_back(
            Link::holds("split-pins", Text::tr("No node can reach both this disk and %1").with(keptNames.join(", ")))
                .on(own.claim));
        own.link.children.push_back(options.chosenClaims.contains(own.claim.name)
                                        ? Link::holds("chosen", Text::tr("You chose to give it up")).on(own.claim)
                                        : Link::fails("chosen", Text::tr("Which disk to give up is your choice"))
                                              .on(own.claim)
                                              .advising(Text(Advice::GiveUpClaim).with(own.claim.name)));
        own.conclude();
    }
}

} // namespace unknot
