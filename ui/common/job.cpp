#include "ui/common/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace unknot {

namespace {

QThreadPool& jobPool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(64); // Most jobs wait for a network, and none may queue behind another.
    return pool;
}

} // namespace

std::function<void(std::function<void()>)> uiThreadPoster(QObject* receiver) {
    // Only the UI thread may look at the guard, so it travels in a box.
    return [guard = std::make_shared<QPointer<QObject>>(receiver)](std::function<void()> call) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [guard, call = std::move(call)] {
                if (*guard)
                    call();
            },
            Qt::QueuedConnection);
    };
}

void Job::drop() {
    m_stop.request_stop();
    m_stop = {};
    m_running = false;
}

void Job::launch(std::function<std::function<void()>(const std::stop_token&)> work, Failure failed) {
    drop();
    m_running = true;
    jobPool().start([this, work = std::move(work), failed = std::move(failed), stop = m_stop.get_token(),
                     post = uiThreadPoster(this)] {
        std::function<void()> conclusion;
        try {
            conclusion = work(stop);
        } catch (const Error&) {
            conclusion = [failed, thrown = std::current_exception()] {
                try {
                    std::rethrow_exception(thrown); // Keeps the error's own type.
                } catch (const Error& error) {
                    failed(error);
                }
            };
        } catch (...) {
            conclusion = [failed, message = messageOfCurrentException()] { failed(Error(message)); };
        }
        post([this, stop, conclusion = std::move(conclusion)] {
            if (stop != m_stop.get_token())
                return;
            m_running = false;
            conclusion();
        });
    });
}

void discardInBackground(std::shared_ptr<const void> garbage) {
    jobPool().start([held = std::move(garbage)]() mutable { held.reset(); });
}

bool finishAllJobs(std::optional<std::chrono::milliseconds> patience) {
    return jobPool().waitForDone(patience ? static_cast<int>(patience->count()) : -1);
}

} // namespace unknot
