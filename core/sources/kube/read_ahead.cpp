#include "core/sources/kube/read_ahead.h"

#include "core/model/waiting.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace unknot {
namespace {

constexpr int mostRounds = 10;
// Beyond these, time goes into the transfer and not into round trips.
constexpr size_t mostRequestsInARound = 48;
constexpr qsizetype mostBytesHeld = 16 << 20;
// One request that stalls must not age the answers that came beside it.
constexpr auto longestKept = std::chrono::seconds(5);

QByteArray fingerprintOf(const Request& request) {
    return QJsonDocument(QJsonArray{static_cast<int>(request.method), QJsonArray::fromStringList(request.path),
                                    QJsonArray::fromStringList(request.query.keys() + request.query.values()),
                                    request.body.value_or(QJsonObject()), QString::fromLatin1(request.accept)})
        .toJson(QJsonDocument::Compact);
}

/// After these the client would log in again or wait.
bool asksForAnotherTry(const Response& answer) {
    return answer.status == status::unauthorized || answer.status == status::tooManyRequests || answer.retryAfter;
}

} // namespace

ReadAhead::ReadAhead(Client& client, const std::vector<Rehearsal>& rehearsals)
    : m_client(&client), m_outer(client.m_ahead) {
    m_client->m_ahead = this;
    try {
        rehearse(rehearsals);
    } catch (...) {
        m_client->m_ahead = m_outer;
        throw;
    }
}

ReadAhead::~ReadAhead() {
    m_client->m_ahead = m_outer;
}

bool ReadAhead::isWorthAnotherRound() const {
    qsizetype held = 0;
    for (const auto& [fingerprint, fetched] : m_fetched) {
        if (fetched.failure || asksForAnotherTry(fetched.answer))
            return false; // A server in trouble gets no more than is needed.
        held += fetched.answer.body.size();
    }
    return held < mostBytesHeld && m_client->cluster()->distance() != Distance::Near;
}

void ReadAhead::rehearse(const std::vector<Rehearsal>& rehearsals) {
    for (int round = 0; round < mostRounds && isWorthAnotherRound(); ++round) {
        m_missing.clear();
        m_isRehearsing = true;
        for (const Rehearsal& rehearsal : rehearsals) {
            try {
                rehearsal();
            } catch (...) {
                continue; // It came as far as it could. A real error comes again when it counts.
            }
        }
        m_isRehearsing = false;
        throwIfStopped(m_client->stopToken());
        if (m_missing.empty())
            return;
        fetchMissing();
    }
}

void ReadAhead::fetchMissing() {
    Client& client = *m_client;
    const bool isFar = client.cluster()->distance() == Distance::Far; // Else the first answer will tell.
    const Credential credential = client.cluster()->credentials().current(client.stopToken());
    std::vector<ConnectionPool::Task> tasks;
    for (const Request& request : m_missing) {
        const auto [place, isNew] = m_fetched.try_emplace(fingerprintOf(request));
        if (isNew)
            tasks.emplace_back([&, fetched = &place->second](Transport& transport) {
                try {
                    fetched->answer = client.exchangeOver(transport, request, credential, nullptr);
                    fetched->expiry.setRemainingTime(longestKept);
                } catch (...) {
                    fetched->failure = std::current_exception();
                }
            });
        if (!isFar || tasks.size() == mostRequestsInARound)
            break;
    }
    client.m_pool->start(client.cluster(), credential);
    client.m_pool->run(std::move(tasks), *client.m_transport);
}

std::optional<Response> ReadAhead::answerTo(const Request& request) {
    const auto found = m_fetched.find(fingerprintOf(request));
    if (m_isRehearsing) {
        if (found != m_fetched.end())
            return found->second.answer;
        m_missing.push_back(request);
        throw ApiError(status::noAnswer, Text::tr("still loading"));
    }
    if (found == m_fetched.end() || (!found->second.failure && found->second.expiry.hasExpired()))
        return std::nullopt;
    if (!found->second.failure && !asksForAnotherTry(found->second.answer))
        return found->second.answer;
    Fetched fetched = std::move(m_fetched.extract(found).mapped());
    if (fetched.failure)
        std::rethrow_exception(fetched.failure);
    return std::move(fetched.answer);
}

} // namespace unknot
