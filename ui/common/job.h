#pragma once

#include "core/model/error.h"

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace unknot {

/// Runs one piece of work at a time away from the UI thread. Starting another cancels the last and drops its result.
class Job : public QObject {
public:
    using Failure = std::function<void(const Error&)>;

    Job() = default;
    ~Job() override { drop(); }

    /// `work` takes a stop token, and must touch no widget. `done` or `failed` then runs on the UI thread.
    template <class Work, class Done>
    void start(Work work, Done done, Failure failed) {
        launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> std::function<void()> {
                return [done, result = std::make_shared<decltype(work(stop))>(work(stop))] { done(*result); };
            },
            std::move(failed));
    }

    /// Asks the work to end. Whatever it still returns is delivered.
    void requestStop() { m_stop.request_stop(); }
    void drop();
    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    void launch(std::function<std::function<void()>(const std::stop_token&)> work, Failure failed);

    std::stop_source m_stop;
    bool m_running = false;
};

/// Runs on the UI thread, unless the receiver is gone by then. For a job's thread, to report progress.
std::function<void(std::function<void()>)> uiThreadPoster(QObject* receiver);

/// Lets go of something whose destruction takes time, on another thread.
void discardInBackground(std::shared_ptr<const void> garbage);

/// Whoever holds it last hands it on to another thread.
template <class T>
std::shared_ptr<T> endingInBackground(std::unique_ptr<T> made) {
    return {made.release(), [](T* old) { discardInBackground(std::unique_ptr<T>(old)); }};
}

/// False if one is still at work after that time.
bool finishAllJobs(std::optional<std::chrono::milliseconds> patience = std::nullopt);

} // namespace unknot
