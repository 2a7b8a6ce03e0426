#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"

namespace unknot {

std::optional<int> ordinalOfClaim(const StatefulSet& set, const QString& claim) {
    for (const QString& name : set.claimTemplates)
        if (const auto ordinal = ordinalOf(claim, name + '-' + set.name()))
            return ordinal;
    return std::nullopt;
}

Link judgeOrphaned(const Evidence& evidence, const Claim& claim) {
    constexpr Rule rule = "orphaned";
    const auto [sets, setGap] = evidence.list<StatefulSet>({claim.ns()});
    if (setGap)
        return Link::notRead(rule, resources::statefulSets, *setGap);
    const StatefulSet* namer = nullptr;
    for (const StatefulSet* set : sets) {
        const auto ordinal = ordinalOfClaim(*set, claim.name());
        if (ordinal && set->wantsOrdinal(*ordinal))
            return Link::fails(rule, Text::tr("The claim belongs to a replica that StatefulSet %1 should still have")
                                         .with(set->name()))
                .on(set->id, "spec.replicas", QString::number(set->replicas));
        namer = ordinal ? set : namer;
    }
    if (namer == nullptr)
        return Link::fails(rule, Text::tr("The claim's name matches no StatefulSet's volume claim template"))
            .on(claim.id);

    const auto [pods, podGap] = evidence.list<Pod>({claim.ns()});
    if (podGap)
        return Link::notRead(rule, resources::pods, *podGap);
    for (const Pod* pod : pods)
        if (pod->mountsClaim(claim.name()))
            return Link::fails(rule, Text::tr("%1 uses it").with(pod->id.label()))
                .on(pod->id, "spec.volumes", claim.name());
    return Link::holds(
               rule,
               Text::tr("No pod uses it, and its ordinal is outside the range of StatefulSet %1").with(namer->name()))
        .on(namer->id, "spec.replicas", QString::number(namer->replicas));
}

std::optional<ClaimMaker> makerOfClaim(const Evidence& evidence, const QString& ns, const QString& claim) {
    const auto [sets, gap] = evidence.list<StatefulSet>({ns});
    for (const StatefulSet* set : sets)
        if (const auto ordinal = ordinalOfClaim(*set, claim);
            ordinal && set->wantsOrdinal(*ordinal) && !set->terminating)
            return ClaimMaker{set, set->name() + '-' + QString::number(*ordinal)};
    // A file shows no StatefulSet where there is none, and its plan is made again on the cluster.
    if (gap && gap->reason != Gap::Reason::NotCollected)
        throw unreadable(resources::statefulSets.plural, *gap);
    return std::nullopt;
}

std::vector<ObjectId> claimsUsedBy(const Evidence& evidence, const Object& user) {
    std::vector<ObjectId> claims;
    for (const QString& name : user.used(resources::claims))
        claims.push_back(resources::claims.id(user.ns(), name));
    if (const auto* set = user.as<StatefulSet>())
        for (const Claim* claim : evidence.list<Claim>({user.ns()}).items)
            if (ordinalOfClaim(*set, claim->name()))
                claims.push_back(claim->id);
    return claims;
}

} // namespace unknot
