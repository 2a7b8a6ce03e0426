#include "core/sources/kube/client.h"

#include "core/model/logging.h"
#include "core/model/waiting.h"
#include "core/sources/kube/read_ahead.h"
#include "core/sources/kube/wire.h"

#include <QElapsedTimer>
#include <QJsonDocument>

namespace unknot {

namespace {

ApiError refusalOf(const Request& request, const Response& answer) {
    ApiError refusal = refusalFrom(answer.status, answer.reason, answer.body);
    if (!request.recordedBody)
        return refusal;
    // The server's words can quote the part of the body that is not recorded.
    const bool isOfAQuota = refusal.message().english().contains(u"exceeded quota");
    const Text status = refusalFrom(answer.status, answer.reason, {}).message();
    return {answer.status, isOfAQuota ? Text::join({status, QString("exceeded quota")}, ": ") : status,
            refusal.saysAbsent()};
}

} // namespace

Client::Client(std::shared_ptr<Cluster> cluster, std::stop_token stop, WriteLog* log)
    : m_cluster(std::move(cluster)), m_stop(std::move(stop)), m_log(log), m_transport(m_cluster->makeTransport()) {}

Client Client::sharingConnection(std::stop_token stop, WriteLog* log) const {
    Client other(m_cluster, std::move(stop), log);
    other.m_transport = m_transport;
    other.m_pool = m_pool;
    return other;
}

bool Client::isRehearsing() const {
    return m_ahead != nullptr && m_ahead->isRehearsing();
}

QByteArray Client::send(const Request& request) {
    return exchange(request, nullptr);
}

QJsonObject Client::sendForJson(const Request& request) {
    const QJsonDocument answer = QJsonDocument::fromJson(send(request));
    if (!answer.isObject())
        throw ApiError(
            status::noAnswer,
            Text::tr("%1 did not answer with JSON. Is it a Kubernetes API server?").with(m_cluster->server()));
    return answer.object();
}

Response Client::relay(const Request& request) {
    if (request.method != Method::Get)
        throw std::logic_error("A pod is only ever read");
    return exchangeOnce(request, m_cluster->credentials().current(m_stop), nullptr);
}

void Client::stream(const Request& request, const StreamListener& listener) {
    exchange(request, &listener);
}

QByteArray Client::exchange(const Request& request, const StreamListener* listener) {
    constexpr int mostRetries = 5;
    Credentials& credentials = m_cluster->credentials();
    bool renewed = false;
    for (int retries = 0;;) {
        throwIfStopped(m_stop);
        if (m_cluster->isReadOnly() && !request.isHarmless())
            throw ApiError(status::forbidden, Text::tr("%1 is open read-only").with(m_cluster->name()));
        if (m_log == nullptr && !request.isHarmless())
            throw ApiError(status::forbidden,
                           Text::tr("Unknot changes nothing in a cluster without an audit trail to record it"));
        if (isRehearsing() && !request.isHarmless())
            throw std::logic_error("A rehearsal only reads");
        const Credential credential = credentials.current(m_stop);

        Response answer =
            request.isHarmless() ? exchangeOnce(request, credential, listener) : exchangeAudited(request, credential);
        if (answer.status != status::unauthorized)
            credentials.noteAccepted(credential);
        else if (credentials.noteRefused(credential) && !std::exchange(renewed, true))
            continue;
        if (answer.isSuccess())
            return std::move(answer.body);

        // A 429 was not processed, whatever the method. Only a read is safe to repeat after a server error.
        const bool throttled = answer.status == status::tooManyRequests ||
                               (answer.status >= status::firstServerError && answer.retryAfter && request.isHarmless());
        if (!throttled || !request.retriesWhenThrottled || ++retries > mostRetries)
            throw refusalOf(request, answer);
        sleepFor(answer.retryAfter.value_or(std::chrono::seconds(retries)), m_stop);
    }
}

Response Client::exchangeAudited(const Request& request, const Credential& credential) {
    // The log can wait for a lock, so it comes first: nothing may stand between the last check and the request.
    const qint64 intent = m_log->intend(request);
    try {
        if (request.beforeSending)
            request.beforeSending();
    } catch (...) {
        m_log->withdraw(intent);
        throw;
    }
    try {
        Response answer = exchangeOnce(request, credential, nullptr);
        m_log->settle(intent, answer.status, answer.isSuccess() ? Text() : refusalOf(request, answer).message());
        return answer;
    } catch (...) {
        m_log->settle(intent, status::noAnswer, messageOfCurrentException());
        throw;
    }
}

Response Client::exchangeOnce(const Request& request, const Credential& credential, const StreamListener* listener) {
    if (m_ahead != nullptr && request.isHarmless())
        if (auto answer = m_ahead->answerTo(request))
            return std::move(*answer);
    return exchangeOver(*m_transport, request, credential, listener);
}

Response Client::exchangeOver(Transport& transport, const Request& request, const Credential& credential,
                              const StreamListener* listener) const {
    QElapsedTimer clock;
    clock.start();
    const auto log = [&](const QString& result) {
        qCDebug(httpLog).noquote() << methodName(request.method) << '/' + request.path.join('/') << result << "in"
                                   << clock.elapsed() << "ms";
    };
    try {
        Response answer = transport.exchange(request, credential, listener, m_stop);
        log(QString::number(answer.status));
        m_cluster->noteRoundTrip(Duration(clock.elapsed()));
        return answer;
    } catch (const Error& error) {
        log(error.message().english());
        throw;
    }
}

} // namespace unknot
