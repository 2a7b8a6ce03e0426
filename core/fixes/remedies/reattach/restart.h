#pragma once

#include "core/fixes/remedies/reattach/proof.h"

namespace unknot::reattach {

struct Restart {
    std::vector<Link> links; // All hold if each holder would be evicted, and its replacement admitted and placed.
    std::vector<Warning> warnings;
};

/// `afterwards` has the volumes reserved. `created` are the claims that the plan makes itself.
Restart judgeRestart(const Evidence& afterwards, const HeldClaims& held, const std::set<ObjectId>& created);

} // namespace unknot::reattach
