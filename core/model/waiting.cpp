#include "core/model/waiting.h"

#include "core/model/error.h"

#include <condition_variable>

namespace unknot {

namespace {

constexpr int stopPollMs = 50;

} // namespace

void sleepFor(Duration duration, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    throwIfStopped(stop);
}

void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop) {
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(Duration(stopPollMs)))
        throwIfStopped(stop);
    return lock;
}

void waitForProcess(QProcess& process, const std::stop_token& stop, const std::function<void()>& meanwhile) {
    while (process.state() != QProcess::NotRunning) {
        if (stop.stop_requested())
            process.kill();
        process.waitForFinished(stopPollMs);
        meanwhile();
    }
    throwIfStopped(stop);
}

} // namespace unknot
