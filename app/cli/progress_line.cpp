#include "app/cli/progress_line.h"

#include "app/cli/terminal.h"

#include <QElapsedTimer>

#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>

namespace unknot::progress {
namespace {

std::mutex screen;
bool isShown = false;
std::jthread ticker;

void eraseLine() {
    if (std::exchange(isShown, false))
        std::cerr << "\r\x1b[K";
}

void tick(const std::stop_token& stop, const std::function<Text()>& describe) {
    constexpr qsizetype longestUnwrapped = 70;
    QElapsedTimer clock;
    clock.start();
    std::condition_variable_any sleeper;
    std::unique_lock lock(screen);
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(250), [&] { return stop.stop_requested(); })) {
        eraseLine();
        if (const Text text = describe(); clock.elapsed() >= 1000 && !text.isEmpty()) {
            std::cerr << printable(text).left(longestUnwrapped).toStdString() << " (" << clock.elapsed() / 1000
                      << " s)";
            isShown = true;
        }
    }
    eraseLine();
}

} // namespace

void begin(std::function<Text()> describe) {
    end();
    if (terminal::obeysControls(terminal::Stream::Error))
        ticker = std::jthread(tick, std::move(describe));
}

void end() {
    ticker = {};
}

void writeAside(const std::function<void()>& write) {
    const std::scoped_lock lock(screen);
    eraseLine();
    write();
}

} // namespace unknot::progress
