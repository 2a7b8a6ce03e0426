#pragma once

#include "core/claims/unbind_proof.h"

namespace unknot {

Text verdictInWords(Verdict verdict);
/// One plain sentence on what is wrong with the pod.
Text describeProblem(const UnbindProof& proof);
/// What the verdict means and, unless the unbind may go ahead, what stands in the way and what to do about it.
Text describeVerdict(const UnbindProof& proof);

/// Why a link's rule matters, for someone who has not read the manual. Empty if its statement says it all.
Text purposeOfRule(const QString& rule);

} // namespace unknot
