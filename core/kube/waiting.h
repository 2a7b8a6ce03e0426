#pragma once

#include "core/model/duration.h"

#include <stop_token>

namespace unknot {

/// Throws Cancelled as soon as a stop is requested.
void sleepFor(Duration duration, const std::stop_token& stop);

void throwIfStopped(const std::stop_token& stop);

} // namespace unknot
