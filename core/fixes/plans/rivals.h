#pragma once

#include "core/model/evidence.h"
#include "core/model/link.h"

namespace unknot {

constexpr Rule noRival = "no-rival";

/// Another volume that is reserved for the claim's name, or null. Throws Error.
const Volume* rivalOf(const Evidence& evidence, const ObjectId& claim, const QString& volume);
Link rivalryOf(const Volume& rival);

} // namespace unknot
