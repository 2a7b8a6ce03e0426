#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::reattach {

/// For a claim that is not bound to a volume which may be its own. Only a proven link makes it the suggested fix.
std::vector<Offer> offersFor(const Evidence& evidence, const ObjectId& claim,
                             const std::vector<const Volume*>& volumes);

} // namespace unknot::reattach
