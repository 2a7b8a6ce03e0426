#pragma once

#include "core/model/overlay.h"
#include "core/rules/claims/unbind_proof.h"
#include "core/rules/scheduling/scheduler.h"
#include "core/rules/waits/search.h"

namespace unknot {

/// A proof, and what else a user should hear when it does not allow an unbind.
struct Diagnosis {
    UnbindProof proof;
    /// The roots of its waits that no unbind would end. With a proven verdict: what is in the way of its plan.
    std::vector<Link> otherCauses;
    /// Each would be proven: the extended rules, or those with one of the split claims given up.
    std::vector<RuleOptions> alternatives;
    /// With a proven verdict: why the pod would not run afterwards, if the preview of the fix would say so.
    std::optional<Link> hindrance;
    std::vector<NodeFit> nodes; // Only from explain().

    [[nodiscard]] Text problem() const;
    /// The verdict, and what to do about it.
    [[nodiscard]] Text advice() const;
};

/// For many pods on one evidence, with the same options.
class Diagnoser {
public:
    Diagnoser(const Evidence& evidence, WaitSearch& search);
    Q_DISABLE_COPY_MOVE(Diagnoser)

    Diagnosis diagnose(const Pod& pod, const RuleOptions& options);
    /// Sets its `hindrance`. A plan has the whole outlook instead.
    void lookAhead(const Pod& pod, Diagnosis& diagnosis);

private:
    const Evidence& m_evidence;
    WaitSearch& m_search;
    const Overlay m_frugal;
    UnbindProver m_prover{m_evidence};
    UnbindProver m_frugalProver{m_frugal};
};

Diagnosis diagnose(const Evidence& evidence, const Pod& pod, const RuleOptions& options);
/// With the node-by-node table, which is too costly for every pod of a scan.
Diagnosis explain(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

} // namespace unknot
