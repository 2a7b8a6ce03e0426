#pragma once

#include "core/kube/live_evidence.h"
#include "core/plans/plan.h"

namespace unknot {

/// A plan derived from uncached reads. Only such a plan can be run, so no cache or file can authorise a write.
class FreshPlan {
public:
    /// Throws Error if the request's target does not exist or cannot be read.
    static std::variant<FreshPlan, Refusal> derive(const LiveEvidence& evidence, const PlanRequest& request);

    [[nodiscard]] const Plan& plan() const { return m_plan; }

private:
    explicit FreshPlan(Plan plan) : m_plan(std::move(plan)) {}

    Plan m_plan;
};

ClusterIdentity identityOf(Client& client);

} // namespace unknot
