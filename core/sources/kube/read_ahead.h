#pragma once

#include "core/sources/kube/client.h"

#include <QDeadlineTimer>

#include <map>

namespace unknot {

/// Spares a far server's round trips. A rule asks one thing at a time, so it is first rehearsed without the network:
/// each request fails and is noted. Those are then sent at once, and it is rehearsed again until it lacks nothing.
///
/// While this lives, the client takes those answers in place of sending their requests. They are up to five
/// seconds old and were read in no order, so keep it for one judgement. On a near server it does nothing.
class ReadAhead {
public:
    /// Only reads through the client. Its results and errors are dropped.
    using Rehearsal = std::function<void()>;

    explicit ReadAhead(Client& client, const std::vector<Rehearsal>& rehearsals = {});
    ~ReadAhead();
    Q_DISABLE_COPY_MOVE(ReadAhead)

    void rehearse(const std::vector<Rehearsal>& rehearsals);
    [[nodiscard]] bool isRehearsing() const { return m_isRehearsing; }
    /// For the client. Nothing if it has to send the request itself. Throws what sending it threw.
    std::optional<Response> answerTo(const Request& request);

private:
    struct Fetched {
        Response answer;
        std::exception_ptr failure;
        QDeadlineTimer expiry;
    };

    [[nodiscard]] bool isWorthAnotherRound() const;
    void fetchMissing();

    Client* m_client;
    ReadAhead* m_outer;
    bool m_isRehearsing = false;
    std::vector<Request> m_missing;
    std::map<QByteArray, Fetched> m_fetched;
};

} // namespace unknot
