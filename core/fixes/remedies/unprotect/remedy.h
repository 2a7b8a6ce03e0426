#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::unprotect {

Offer offerFor(const ObjectId& object);

} // namespace unknot::unprotect
