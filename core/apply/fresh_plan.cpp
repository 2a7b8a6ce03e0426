#include "core/apply/fresh_plan.h"

#include "core/kube/reads.h"

namespace unknot {

std::variant<FreshPlan, Refusal> FreshPlan::derive(const LiveEvidence& evidence, const PlanRequest& request) {
    PlanResult result = makePlan(evidence, request);
    if (auto* plan = std::get_if<Plan>(&result))
        return FreshPlan(std::move(*plan));
    return std::get<Refusal>(std::move(result));
}

ClusterIdentity identityOf(Client& client) {
    ClusterIdentity identity{client.cluster()->server(), {}};
    try {
        if (const ObjectPtr system = getOne(client, resources::namespaces, {}, "kube-system"))
            identity.systemNamespaceUid = system->uid;
    } catch (const ApiError& error) {
        if (error.status() != status::forbidden)
            throw;
    }
    return identity;
}

} // namespace unknot
