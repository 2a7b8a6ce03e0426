#include "core/rules/claims/maker.h"

#include "core/rules/claims/group.h"
#include "core/rules/scheduling/incoming_pod.h"
#include "core/rules/scheduling/quotas_and_dry_runs.h"

namespace unknot {

const StatefulSet* setThatWants(const Evidence& evidence, const QString& ns, const QString& pod) {
    const StatefulSet* set = evidence.find<StatefulSet>(ns, pod.section('-', 0, -2)).object;
    return set != nullptr && wantsPod(*set, pod) ? set : nullptr;
}

Link judgeMissingPod(const Evidence& evidence, const StatefulSet& set, const QString& pod) {
    constexpr Rule rule = "pod-missing";
    if (const QString name = siblingAwaitedBy(evidence, set, pod).name; !name.isEmpty())
        return Link::fails(
                   rule,
                   Text::tr("StatefulSet %1 would not recreate %2 while %3 is not Ready").with(set.name(), pod, name))
            .on(set.id, "spec.podManagementPolicy", "OrderedReady")
            .advising(Text::tr("Get %1 running first.").with(name));
    Recreation recreation{set, pod, set.blueprint.valueOr({}).pod.further.requests};
    for (const QString& name : set.claimTemplates) {
        const auto claim = evidence.find<Claim>(set.ns(), name + '-' + pod);
        if (claim.object != nullptr && claim.object->terminating)
            return Link::fails(rule, Text::tr("Claim %1 is still being deleted").with(claim.object->name()))
                .on(claim.object->id, "metadata.finalizers", claim.object->finalizers.join(','))
                .advising(Text::tr("Its finalizers are %1.").with(claim.object->finalizers.join(", ")));
        if (const auto needs = claimFromTemplate(set, pod, name + '-' + pod); needs && claim.isAbsent())
            recreation.claims.push_back(*needs);
    }
    const std::vector<Link> admission = judgeAdmission(evidence, recreation);
    if (const auto refusal = std::ranges::find(admission, Truth::Fails, &Link::truth); refusal != admission.end())
        return *refusal;
    return Link::unknown(
               rule, Text::tr("Unknot found nothing in what it read that keeps StatefulSet %1 from creating the pod")
                         .with(set.name()))
        .on(set.id)
        .advising(Text::tr("Read the Events of that StatefulSet."))
        .because(admission);
}

std::optional<Text> explainIfMissing(const Evidence& evidence, const QString& ns, const QString& pod) {
    const StatefulSet* set = evidence.find<Pod>(ns, pod).isAbsent() ? setThatWants(evidence, ns, pod) : nullptr;
    if (set == nullptr)
        return std::nullopt;
    const Link why = judgeMissingPod(evidence, *set, pod);
    return Text::tr("There is no Pod %1 in namespace %2, though its StatefulSet wants one. %3. %4")
        .with(pod, ns, why.statement, why.advice);
}

} // namespace unknot
