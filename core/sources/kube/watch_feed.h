#pragma once

#include "core/sources/kube/transport.h"

#include <condition_variable>

namespace unknot {

/// What arrives for one watch on a shared connection. One thread fills it, and another reads it.
class WatchFeed {
public:
    enum class Keeps { Everything, OnlyThatSomethingCame };

    explicit WatchFeed(Keeps keeps) : m_keeps(keeps) {}

    void noteOpen();
    /// False if no more is wanted.
    bool add(const QByteArray& bytes);
    /// `asAgreed` if the server ended it at its time.
    void noteEnd(bool asAgreed);

    /// Whether it is open and nothing has come, so that what was listed before it still holds.
    [[nodiscard]] bool isQuiet() const;
    /// Hands over each line until the end, and returns whether that was as agreed. Throws Cancelled.
    bool follow(const StreamListener& listener, Duration longestSilence, const std::stop_token& stop);

private:
    enum class State { Opening, Open, Finished, Broken };

    const Keeps m_keeps;
    mutable std::mutex m_mutex; // Guards the rest.
    std::condition_variable_any m_changed;
    State m_state = State::Opening;
    QByteArray m_arrived;
};

} // namespace unknot
