#pragma once

#include "core/rules/claims/unbind_proof.h"

namespace unknot {

Text verdictInWords(Verdict verdict);
/// One plain sentence on what is wrong with the pod.
Text describeProblem(const UnbindProof& proof);
/// What the verdict means and, unless the unbind may go ahead, what stands in the way and what to do about it.
Text describeVerdict(const UnbindProof& proof);

} // namespace unknot
