#pragma once

#include "core/model/link.h"

namespace unknot::migrate {

/// What pods lose when they leave an account for one that has only the shared role.
std::vector<Warning> warnOfLostGrants(const Evidence& evidence, const ObjectId& account);

} // namespace unknot::migrate
