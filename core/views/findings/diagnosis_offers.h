#pragma once

#include "core/fixes/plans/remedy.h"
#include "core/rules/waits/diagnosis.h"

namespace unknot {

/// All that can be done about a diagnosed pod, as its finding would list it.
std::vector<Offer> offersFor(const Evidence& evidence, const Diagnosis& diagnosis, const RuleOptions& options);

} // namespace unknot
