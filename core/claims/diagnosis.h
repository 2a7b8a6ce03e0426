#pragma once

#include "core/claims/node_fit.h"
#include "core/claims/unbind_proof.h"

namespace unknot {

/// A proof, and what else a user should hear when it does not allow an unbind.
struct Diagnosis {
    UnbindProof proof;
    std::vector<Link> otherCauses; // With a proven verdict: what is in the way of its plan.
    /// Each would be proven: the extended rules, or those with one of the split claims given up.
    std::vector<RuleOptions> alternatives;
    std::vector<NodeFit> nodes; // Only from explain().

    /// The objects that the other causes rest on, each once.
    [[nodiscard]] std::vector<ObjectId> roots() const;
    [[nodiscard]] Text problem() const;
    /// The verdict, and what to do about it.
    [[nodiscard]] Text advice() const;
};

Diagnosis diagnose(const Evidence& evidence, const Pod& pod, const RuleOptions& options);
/// With the node-by-node table, which is too costly for every pod of a scan.
Diagnosis explain(const Evidence& evidence, const Pod& pod, const RuleOptions& options);

} // namespace unknot
