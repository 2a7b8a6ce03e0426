#pragma once

#include "core/model/duration.h"

#include <QProcess>

#include <functional>
#include <mutex>
#include <stop_token>

namespace unknot {

/// Throws Cancelled as soon as a stop is requested.
void sleepFor(Duration duration, const std::stop_token& stop);

void throwIfStopped(const std::stop_token& stop);

// Both throw Cancelled too.
std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop);
/// A stop kills the process. `meanwhile` is called several times a second.
void waitForProcess(QProcess& process, const std::stop_token& stop, const std::function<void()>& meanwhile = [] {});

} // namespace unknot
