#pragma once

#include "core/fixes/plans/remedy.h"

namespace unknot::retire {

/// Never suggested: whether an object is to go is the user's choice.
Offer offerFor(const ObjectId& owner);

} // namespace unknot::retire
