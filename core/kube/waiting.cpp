#include "core/kube/waiting.h"

#include "core/model/error.h"

#include <condition_variable>
#include <mutex>

namespace unknot {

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

} // namespace unknot
