#pragma once

#include <string_view>

namespace unknot {

/// Reads "100m", "1.5", "128Mi" or "1e3". Anything else is 0: sizes never prove an unbind.
double parseQuantity(std::string_view written);

} // namespace unknot
