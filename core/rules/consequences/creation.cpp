#include "core/rules/consequences/creation.h"

#include "core/rules/scheduling/quotas_and_dry_runs.h"

namespace unknot {

namespace {

template <class T>
bool areAllIn(const std::vector<T>& some, const std::vector<T>& all) {
    return std::ranges::all_of(some, [&](const T& each) { return std::ranges::count(all, each) > 0; });
}

/// Whether the pod already meets all that the template asks. Admission adds to a pod, so it may have more.
bool choosesNodesAsItsTemplate(const PodNeeds& pod, const PodNeeds& asked) {
    const auto staysTolerated = [&](const Toleration& each) {
        return each.key.startsWith(u"node.kubernetes.io/") || std::ranges::count(asked.tolerations, each) > 0;
    };
    return Selector::matching(asked.nodeSelector).matches(pod.nodeSelector) &&
           (asked.nodeAffinity.empty() || asked.nodeAffinity == pod.nodeAffinity) &&
           areAllIn(asked.antiAffinity, pod.antiAffinity) && areAllIn(asked.hostPorts, pod.hostPorts) &&
           areAllIn(asked.further.affinity, pod.further.affinity) &&
           areAllIn(asked.further.spread, pod.further.spread) && std::ranges::all_of(pod.tolerations, staysTolerated);
}

/// A StatefulSet's pods name their revision, and the template of a Job or of a Deployment's ReplicaSet is fixed.
bool mayHaveAnotherTemplate(const Object& owner, const Pod& pod, const PodTemplate& podTemplate) {
    if (const auto* daemons = owner.as<DaemonSet>())
        return !daemons->rolledOut.valueOr(false);
    const OwnerReference* above = owner.controller();
    if (owner.as<Workload>() == nullptr || (above != nullptr && above->kind == resources::deployments.kind))
        return false;
    const auto isUsedByThePod = [&](const Resource* kind) {
        return std::ranges::all_of(owner.used(*kind),
                                   [&](const QString& name) { return pod.used(*kind).contains(name); });
    };
    return !choosesNodesAsItsTemplate(pod.needs(), podTemplate.needs) ||
           !std::ranges::all_of(Resources{&resources::claims, &resources::accounts}, isUsedByThePod);
}

} // namespace

void Creation::putWebhooksFirst(std::vector<const Pod*>& pods) {
    std::set<QString> namespaces;
    std::set<ObjectId> backends;
    for (const Pod* pod : pods)
        if (namespaces.insert(pod->ns()).second)
            for (const Pod* backend : m_admission.backendsFor(pod->ns()))
                backends.insert(backend->id);
    std::ranges::stable_partition(pods, [&](const Pod* pod) { return backends.contains(pod->id); });
}

std::optional<Text> Creation::refusalOf(const Pod& pod, const StatefulSet* set, IncomingPod& incoming) {
    const auto [account, gap] = m_evidence.find<ServiceAccount>(pod.ns(), incoming.account);
    const bool isRemade = incoming.account == "default"; // By Kubernetes itself.
    if (!isRemade && !m_doubts.note(resources::accounts, gap) &&
        (account == nullptr || m_forecast.gone.contains(account)))
        return Text::tr("the pod cannot be created without its ServiceAccount %1").with(incoming.account);
    // Without a graph, not every kind was read. A plan that restarts a pod asks for a dry run instead.
    const bool hasEveryKind = m_input.graph != nullptr;
    if (hasEveryKind)
        if (auto refusal = refusalByAdmission(pod, set, incoming))
            return refusal;
    if (auto refusal = refusalByQuotas(pod, incoming))
        return refusal;
    const bool isOutdated = set != nullptr && revisionOf(pod, *set) == Revision::Outdated;
    doubtQuotas(pod, isOutdated || (hasEveryKind && !m_evidence.list<LimitRange>({pod.ns()}).items.empty()));
    if (!hasEveryKind)
        return std::nullopt;
    if (isOutdated)
        return refusalByClasses(*set, true);
    return refusalByClasses(pod, incoming.needs.further.requests != pod.requests());
}

std::optional<Text> Creation::refusalByAdmission(const Pod& pod, const StatefulSet* set, IncomingPod& incoming) {
    const Object* owner = m_input.graph->resolve(pod, *pod.controller()).object;
    const PodTemplate* podTemplate = nullptr;
    if (const auto* field = owner != nullptr ? podTemplateOf(*owner) : nullptr) {
        podTemplate = field->known();
        if (podTemplate == nullptr)
            m_doubts.note(resources::pods, Gap::ofFields(owner->id.kind));
    }
    if (set != nullptr && revisionOf(pod, *set) == Revision::KeptByPartition)
        podTemplate = nullptr; // That of an earlier revision is not read.
    FurtherNeeds& further = incoming.needs.further;
    if (podTemplate != nullptr) { // A pod that runs no longer shows these.
        incoming.needs.nodeName = podTemplate->needs.nodeName;
        further.schedulingGates = podTemplate->needs.further.schedulingGates;
        if (mayHaveAnotherTemplate(*owner, pod, *podTemplate))
            m_doubts.leaveOpen(
                resources::pods,
                Text::tr("the template of %1 may have changed since %2 was made").with(owner->id.label(), pod.name()));
    }
    if (!further.otherScheduler.isEmpty() || !further.schedulingGates.isEmpty() ||
        (podTemplate != nullptr && podTemplate->claimsDevices))
        m_doubts.leaveOpen(
            resources::pods,
            Text::tr("%1 has a scheduler of its own, a scheduling gate or a resource claim").with(pod.name()));
    return m_admission.admit(incoming, podTemplate, [this](const Pod& backend) {
        const Object* same = m_input.graph->snapshot().withId(backend.id);
        return !m_forecast.gone.contains(same) || m_forecast.comingBack.contains(same);
    });
}

std::optional<Text> Creation::refusalByQuotas(const Pod& pod, const IncomingPod& incoming) {
    if (m_doubts.items(m_evidence.list<Quota>({pod.ns()})).empty())
        return std::nullopt;
    std::vector<ClaimNeeds> newClaims;
    std::vector<const Claim*> formerClaims;
    for (const IncomingPod::NewClaim& each : incoming.unbound) {
        const Claim* former = m_evidence.find<Claim>(pod.ns(), each.needs.name).object;
        if (former != nullptr && !former->terminating && !m_forecast.gone.contains(former))
            continue; // It is there already, and only waits for a volume.
        newClaims.push_back(each.needs);
        if (former != nullptr)
            formerClaims.push_back(former);
    }
    // What those before it have grown by is charged too.
    Amounts& growth = m_growth[pod.ns()];
    Amounts requests = incoming.needs.further.requests;
    for (const auto& [name, amount] : std::as_const(growth).asKeyValueRange())
        requests[name] += amount;
    const Link quota = judgeQuotasOnReplacing(m_evidence, pod, requests, newClaims, formerClaims);
    if (quota.truth == Truth::Fails)
        return quota.statement;
    if (quota.truth == Truth::Unknown)
        m_doubts.leaveOpen(resources::quotas, quota.statement);
    for (const auto& [name, amount] : incoming.needs.further.requests.asKeyValueRange())
        growth[name] += std::max(amount - pod.requests().value(name), 0.0);
    return std::nullopt;
}

/// The old pod's limits are not kept, so it is unknown by how much they change. And a ReplicaSet that a quota keeps
/// waiting may take what the old pod frees.
void Creation::doubtQuotas(const Pod& pod, bool mayChangeLimits) {
    const std::vector<const Quota*> quotas = m_evidence.list<Quota>({pod.ns()}).items;
    if (quotas.empty())
        return;
    const bool hasARival = m_input.graph != nullptr && hasRefusedReplicaSet(pod.ns());
    const auto isOfLimits = [](const QString& name) { return name.startsWith("limits."); };
    for (const Quota* quota : quotas)
        if (hasARival || (mayChangeLimits && std::any_of(quota->hard.keyBegin(), quota->hard.keyEnd(), isOfLimits)))
            m_doubts.leaveOpen(
                resources::quotas,
                Text::tr("%1 may refuse the replacement for pod %2").with(quota->id.label(), pod.name()));
}

bool Creation::hasRefusedReplicaSet(const QString& ns) {
    const auto [known, isNew] = m_hasRefusedReplicaSet.try_emplace(ns, false);
    if (!isNew)
        return known->second;
    for (const Object* set : m_evidence.listObjects(resources::replicaSets, {ns}).items)
        if (const ReplicaStatus* status = replicaStatusOf(*set); status != nullptr && status->hasFailed())
            known->second = true;
    return known->second;
}

/// Admission looks up a pod's PriorityClass and RuntimeClass. Kubernetes makes its own two again.
std::optional<Text> Creation::refusalByClasses(const Object& pod, bool changesRequests) {
    const Snapshot& snapshot = m_input.graph->snapshot();
    for (const ObjectId& id : pod.references.valueOr({})) {
        const bool isOfARuntime = id.kind.name == u"RuntimeClass";
        if ((id.kind.name != u"PriorityClass" && !isOfARuntime) || id.name.startsWith(u"system-"))
            continue;
        const Object* named = snapshot.withId(id);
        if (named == nullptr && snapshot.store(id.kind).gapIn(id.kind, {}))
            m_doubts.leaveOpen(resources::pods,
                               Text::tr("%2 refers to %1, which was not read").with(id.label(), pod.name()));
        else if (named == nullptr || m_forecast.gone.contains(named))
            return Text::tr("the pod cannot be created without its %1").with(id.label());
        else if (isOfARuntime && changesRequests)
            m_doubts.leaveOpen(
                resources::pods,
                Text::tr("%1 may add a resource overhead to the replacement for pod %2, and Unknot did not count that")
                    .with(id.label(), pod.name()));
    }
    return std::nullopt;
}

} // namespace unknot
