#pragma once

#include "core/claims/node_fit.h"
#include "core/claims/unbind_proof.h"

namespace unknot {

/// A proof, and what else a user should hear when it does not allow an unbind.
struct Diagnosis {
    UnbindProof proof;
    std::vector<Link> otherCauses;
    /// Each would be proven: the extended rules, or those with one of the split claims given up.
    std::vector<RuleOptions> alternatives;
    std::vector<NodeFit> nodes; // Only from explain().

    [[nodiscard]] Text problem() const;
    /// The verdict, and what to do about it.
    [[nodiscard]] Text advice() const;
};

Diagnosis diagnose(const Evidence& evidence, const Pod& pod, const RuleOptions& options);
/// With the node-by-node table, which is too costly for every pod of a scan.
Diagnosis explain(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

Text verdictInWords(Verdict verdict);
/// One plain sentence on what is wrong with the pod.
Text describeProblem(const UnbindProof& proof);
/// What the verdict means and, unless the unbind may go ahead, what stands in the way and what to do about it.
Text describeVerdict(const UnbindProof& proof);

/// Why a link's rule matters, for someone who has not read the manual. Empty if its statement says it all.
Text purposeOfRule(const QString& rule);

} // namespace unknot
