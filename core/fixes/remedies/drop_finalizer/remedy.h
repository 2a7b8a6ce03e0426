#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::dropFinalizer {

/// Nothing for a finalizer that is never dropped.
std::vector<Offer> offersFor(const Evidence& evidence, const Object& object, const QString& finalizer,
                             const RuleOptions& options);

} // namespace unknot::dropFinalizer
