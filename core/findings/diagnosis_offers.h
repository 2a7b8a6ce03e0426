#pragma once

#include "core/claims/diagnosis.h"
#include "core/plans/remedy.h"

namespace unknot {

/// All that can be done about a diagnosed pod, as its finding would list it.
std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options);

} // namespace unknot
