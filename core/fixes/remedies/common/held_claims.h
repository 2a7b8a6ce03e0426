#pragma once

#include "core/model/evidence.h"
#include "core/rules/claims/maker.h"

namespace unknot {

/// Terminating claims and the pods that hold them, which can only be dealt with together: a pod that goes lets go of
/// all of its claims, and a claim goes only with its last holder.
struct HeldClaims {
    std::vector<const Claim*> claims; // The one that was asked about first.
    std::vector<const Pod*> holders;

    /// Throws Error if pods or claims cannot be read.
    static HeldClaims around(const Evidence& evidence, const Claim& claim);
};

} // namespace unknot
