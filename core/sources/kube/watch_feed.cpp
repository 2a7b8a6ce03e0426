#include "core/sources/kube/watch_feed.h"

#include "core/model/waiting.h"
#include "core/sources/kube/wire.h"

namespace unknot {

void WatchFeed::noteOpen() {
    const std::scoped_lock lock(m_mutex);
    if (m_state == State::Opening)
        m_state = State::Open;
    m_changed.notify_all();
}

bool WatchFeed::add(const QByteArray& bytes) {
    const std::scoped_lock lock(m_mutex);
    m_arrived += bytes;
    m_changed.notify_all();
    return m_keeps == Keeps::Everything || m_arrived.isEmpty();
}

void WatchFeed::noteEnd(bool asAgreed) {
    const std::scoped_lock lock(m_mutex);
    m_state = asAgreed ? State::Finished : State::Broken;
    m_changed.notify_all();
}

bool WatchFeed::isQuiet() const {
    const std::scoped_lock lock(m_mutex);
    return m_state == State::Open && m_arrived.isEmpty();
}

bool WatchFeed::follow(const StreamListener& listener, Duration longestSilence, const std::stop_token& stop) {
    QByteArray unread;
    for (State seen = State::Opening; seen == State::Opening || seen == State::Open;) {
        std::unique_lock lock(m_mutex);
        const bool hasNews =
            m_changed.wait_for(lock, stop, longestSilence, [&] { return m_state != seen || !m_arrived.isEmpty(); });
        throwIfStopped(stop);
        if (!hasNews)
            return false;
        unread += std::exchange(m_arrived, {});
        const bool hasOpened = std::exchange(seen, m_state) == State::Opening && seen == State::Open;
        lock.unlock();
        if (hasOpened)
            listener.onOpen();
        handOverLines(unread, listener.onLine);
        if (seen == State::Finished)
            return true;
    }
    return false;
}

} // namespace unknot
