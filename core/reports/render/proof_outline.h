#pragma once

#include "core/model/link.h"

namespace unknot {

/// The same proof as a few statements: the conditions of an unbind, its gates and its outlook each become one line,
/// with their own lines beneath it. No line is left out, and none that does not hold is below one that does.
std::vector<Link> outlineOf(const std::vector<Link>& links);

} // namespace unknot
