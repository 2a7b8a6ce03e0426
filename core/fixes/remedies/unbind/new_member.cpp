#include "core/fixes/remedies/unbind/parts.h"

#include "core/fixes/plans/run.h"
#include "core/rules/claims/group.h"
#include "core/rules/claims/makers/cnpg.h"
#include "core/rules/scheduling/binding.h"

namespace unknot::unbind {

NewMember::NewMember(const Evidence& evidence, const Pod& former) : m_former(former) {
    for (const Claim* claim : Group::of(evidence, former).claims.items)
        m_oldClaimUids << claim->uid;
    for (const Pod* blocker : cnpg::blockersOfReplacing(evidence, former))
        m_blockerUids << blocker->uid;
}

NewMember::Status NewMember::look(const Evidence& evidence) const {
    const auto isNew = [&](const QString& name) {
        const auto [link, claim, volume] = judgeBound(evidence, m_former.ns(), name);
        return volume != nullptr && !m_oldClaimUids.contains(claim->uid);
    };
    for (const Pod* pod : evidence.requireAll<Pod>(cnpg::clusterPartsOf(m_former)))
        if (const QStringList claims = ownClaims(*pod); !pod->nodeName.isEmpty() && pod->phase != u"Failed" &&
                                                        !claims.isEmpty() && std::ranges::all_of(claims, isNew))
            return {true,
                    Text::tr("%1 is gone. In its place, %2 is on node %3, with new volumes.")
                        .with(m_former.name(), pod->name(), pod->nodeName),
                    claims};
    const cnpg::Standstill standstill = cnpg::standstillAfter(evidence, m_former);
    if (standstill.cause)
        return {true,
                Text::tr("%1 and its claims are gone, and nothing has taken its place yet.").with(m_former.name())};
    for (const Pod* blocker : cnpg::blockersOfReplacing(evidence, m_former))
        if (m_blockerUids.contains(blocker->uid))
            return {false, standstill.qualify(Text::tr("a new instance (%1)").with(cnpg::describeBlocker(*blocker)))};
    return {false, standstill.qualify(Text::tr(
                       "CloudNativePG to create a new instance, and for that instance to get a node and volumes"))};
}

} // namespace unknot::unbind
