#include "core/rules/claims/eligibility.h"
#include "core/rules/claims/gates.h"
#include "core/rules/claims/maker.h"
#include "core/rules/scheduling/binding.h"

namespace unknot {
namespace {

// A claim that cannot bind before its pod is unbound must not hold that unbind, or neither ever happens.
UnboundClaim judgeExemption(const GateInput& input, const Claim& claim) {
    constexpr Rule rule = "exempt";
    const auto holding = [&](Text advice) {
        return Link::fails(rule, Text::tr("Claim %1 has no volume yet, and that blocks the unbind").with(claim.name()))
            .on(claim.id, "spec.volumeName")
            .advising(std::move(advice));
    };
    UnboundClaim result{.claim = claim.id};
    const Pod* owner = input.group.owners.value(claim.name());
    if (owner == nullptr) {
        result.exemption =
            holding(Text::tr("It belongs to no pod of this application. If it is left over, delete it by hand."));
        if (input.options.isExtended() && !input.options.exemptionDisabled && !input.options.allowRebinding) {
            const Link orphaned = judgeOrphaned(input.evidence, claim);
            if (orphaned.isTrue())
                result.exemption =
                    Link::holds(rule,
                                Text::tr("Claim %1 does not block the unbind: it is left over, and no pod uses it")
                                    .with(claim.name()))
                        .on(claim.id, "spec.volumeName");
            result.exemption.children = {orphaned};
        }
        return result;
    }

    Link misPinned = judgeAnyMisPinned(*owner, judgeMisPins(input.evidence, *owner, input.options));
    misPinned.role = Link::Role::Recap; // It is either shown above, or a sibling's.
    const Link waits = judgeWaitsForPod(input.evidence, claim);
    result.pod = owner->id;
    result.podIsMisPinned = misPinned.isTrue();
    result.waitsForPod = waits.isTrue();
    if (input.options.exemptionDisabled || input.options.allowRebinding) {
        result.exemption =
            holding(Text::tr("With %1, every claim without a volume blocks the unbind. Without that option, Unknot "
                             "checks whether this claim can be exempt.")
                        .with(QString(input.options.allowRebinding ? "--allow-pv-rebinding"
                                                                   : "--disable-pvc-rebinding-gate-exemption")));
        return result;
    }

    const std::vector<Link> reasons{judgeStuck(*owner, input.options), judgeSelected(*owner, input.options),
                                    judgeStuckLongEnough(*owner, input.options, input.evidence.now()), misPinned,
                                    waits};
    if (allOf(reasons) == Truth::Holds)
        result.exemption =
            Link::holds(rule,
                        Text::tr("Claim %1 does not block the unbind: it has no volume only because %2 has no node")
                            .with(claim.name(), owner->name()))
                .on(claim.id, "spec.volumeName");
    else
        result.exemption = holding(Text::tr("%1. Wait for the claim to get a volume, or find out why it does not.")
                                       .with(std::ranges::find_if_not(reasons, &Link::isTrue)->statement));
    result.exemption.children = reasons;
    return result;
}

} // namespace

UnboundClaims::UnboundClaims(const GateInput& input, const QStringList& deletedByThisRun) {
    std::set<std::pair<Truth, bool>> sorts;
    for (const Claim* claim : input.group.claims.items) {
        if (!claim->isUnbound() || deletedByThisRun.contains(claim->name()))
            continue;
        const Link& exemption = m_all.emplace_back(judgeExemption(input, *claim)).exemption;
        if (exemption.isTrue())
            m_exempt << claim->name();
        if (sorts.emplace(exemption.truth, exemption.restsOnUnread()).second || m_all.size() <= linksBeforeAFold)
            m_alwaysShown.insert(m_all.size() - 1);
    }
}

std::vector<UnboundClaim> UnboundClaims::shownFor(const Pod& pod) const {
    if (m_all.size() <= mostUnfoldedLinks)
        return m_all;
    std::set<size_t> places = m_alwaysShown;
    for (const QString& name : ownClaims(pod)) {
        const auto own = std::ranges::equal_range(m_all, name, std::less{},
                                                  [](const UnboundClaim& each) { return each.claim.name; });
        if (!own.empty())
            places.insert(static_cast<size_t>(own.begin() - m_all.begin()));
    }
    std::vector<UnboundClaim> shown;
    shown.reserve(places.size());
    for (const size_t place : places)
        shown.push_back(m_all[place]);
    return shown;
}

GateResult UnboundClaims::judge(const Group& group, const std::vector<UnboundClaim>& shown) const {
    std::vector<Link> reasons;
    if (group.claims.gap)
        reasons.push_back(Link::notRead("exempt", resources::claims, *group.claims.gap));
    if (group.pods.gap)
        reasons.push_back(Link::notRead("exempt", resources::pods, *group.pods.gap));
    int moreExempt = countOf(m_exempt);
    for (const UnboundClaim& each : shown) {
        reasons.push_back(each.exemption);
        moreExempt -= each.exemption.isTrue() ? 1 : 0;
    }
    if (moreExempt > 0)
        reasons.push_back(Link::holds(
            foldsLikeLinks,
            Text::tr("%n more unbound claim(s) {passes|pass} the same checks, and {does|do} not block the unbind",
                     nullptr, moreExempt)));
    if (const int moreHolding = countOf(m_all) - countOf(shown) - moreExempt; moreHolding > 0)
        reasons.push_back(Link::fails(
            foldsLikeLinks, Text::tr("%n more unbound claim(s) {blocks|block} the unbind", nullptr, moreHolding)));
    return GateResult::from(Gate::Rebinding, std::move(reasons),
                            m_all.empty() ? Text::tr("every claim of this application has a volume")
                                          : Text::tr("no unbound claim of this application blocks the unbind"),
                            Text::tr("a claim of this application has no volume yet"));
}

} // namespace unknot
