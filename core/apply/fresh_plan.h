#pragma once

#include "core/reports/records/judgement.h"
#include "core/sources/kube/live_evidence.h"

namespace unknot {

/// A judgement from uncached reads. Only its plan can be run, so no cache or file can authorise a write.
class FreshPlan {
public:
    /// Throws Error if the request's target does not exist or cannot be read.
    FreshPlan(const LiveEvidence& evidence, const PlanRequest& request)
        : m_judgement(Judgement::of(evidence, request)) {}

    [[nodiscard]] const Judgement& judgement() const { return m_judgement; }
    [[nodiscard]] const Refusal* refusal() const { return std::get_if<Refusal>(&m_judgement.result); }
    /// Only if there is no refusal.
    [[nodiscard]] const Plan& plan() const { return std::get<Plan>(m_judgement.result); }

private:
    Judgement m_judgement;
};

} // namespace unknot
