#include "core/kube/client.h"

#include "core/kube/waiting.h"
#include "core/kube/wire.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace unknot {
namespace {

bool isSuccess(int status) {
    return status / 100 == 2;
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Returns when there is something to read or the reply has ended, or false after too long a silence.
bool waitForNews(QNetworkReply& reply, Duration patience, const std::stop_token& stop) {
    QEventLoop loop;
    QTimer silence;
    silence.setSingleShot(true);
    QObject::connect(&silence, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::metaDataChanged, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback wake(stop, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    silence.start(patience);
    loop.exec();
    throwIfStopped(stop);
    return silence.isActive();
}

void handOverLines(QByteArray& buffer, const std::function<void(const QByteArray&)>& onLine) {
    qsizetype start = 0;
    for (qsizetype end = buffer.indexOf('\n'); end >= 0; end = buffer.indexOf('\n', start)) {
        if (end > start)
            onLine(QByteArray::fromRawData(buffer.constData() + start, end - start));
        start = end + 1;
    }
    buffer.remove(0, start);
}

QDateTime parseHttpDate(QByteArray header) {
    return QDateTime::fromString(QString::fromLatin1(header.replace("GMT", "+0000")), Qt::RFC2822Date);
}

} // namespace

struct Client::Answer {
    int status = status::noAnswer;
    QString reason;
    QByteArray body;
    std::optional<Duration> retryAfter;
};

Client::Client(std::shared_ptr<Cluster> cluster, std::stop_token stop)
    : m_cluster(std::move(cluster)), m_stop(std::move(stop)) {}

Client::~Client() = default;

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

void Client::stream(const Request& request, const Listener& listener) {
    exchange(request, &listener);
}

QByteArray Client::exchange(const Request& request, const Listener* listener) {
    constexpr int mostRetries = 5;
    Credentials& credentials = m_cluster->credentials();
    bool renewed = false;
    for (int retries = 0;;) {
        throwIfStopped(m_stop);
        if (m_cluster->isReadOnly() && !request.isHarmless())
            throw ApiError(status::forbidden, Text::tr("%1 is open read-only").with(m_cluster->name()));
        const Credential credential = credentials.current(m_stop);
        Answer answer = exchangeOnce(request, credential, listener);
        if (answer.status != status::unauthorized)
            credentials.noteAccepted(credential);
        else if (credentials.noteRefused(credential) && !std::exchange(renewed, true))
            continue;
        if (isSuccess(answer.status))
            return std::move(answer.body);

        // A 429 was not processed, whatever the method. Only a read is safe to repeat after a server error.
        const bool throttled = answer.status == status::tooManyRequests ||
                               (answer.status >= status::firstServerError && answer.retryAfter && request.isHarmless());
        if (!throttled || !request.retriesWhenThrottled || ++retries > mostRetries)
            throw refusalFrom(answer.status, answer.reason, answer.body);
        sleepFor(answer.retryAfter.value_or(std::chrono::seconds(retries)), m_stop);
    }
}

Client::Answer Client::exchangeOnce(const Request& request, const Credential& credential, const Listener* listener) {
    // An open connection would go on presenting the certificate that it was opened with.
    if (!m_network || m_login != credential.login) {
        m_network = std::make_unique<QNetworkAccessManager>();
        m_network->setProxy(m_cluster->proxy());
        m_login = credential.login;
    }
    const QNetworkRequest wire = toNetworkRequest(request, *m_cluster, credential);
    const std::unique_ptr<QNetworkReply> reply(
        request.body ? m_network->sendCustomRequest(wire, methodName(request.method),
                                                    QJsonDocument(*request.body).toJson(QJsonDocument::Compact))
                     : m_network->sendCustomRequest(wire, methodName(request.method)));
    QString tlsTrouble;
    QObject::connect(reply.get(), &QNetworkReply::sslErrors, reply.get(),
                     [&](const QList<QSslError>& errors) { tlsTrouble = errors.first().errorString(); });

    Answer answer;
    do {
        if (!reply->isFinished() && !waitForNews(*reply, request.patience, m_stop))
            throw ApiError(status::noAnswer,
                           Text::tr("%1 did not answer for %2").with(m_cluster->server(), roughly(request.patience)));
        if (answer.status == status::noAnswer && statusOf(*reply) != status::noAnswer) {
            answer.status = statusOf(*reply);
            m_cluster->noteServerTime(parseHttpDate(reply->rawHeader("Date")));
            if (listener != nullptr && isSuccess(answer.status))
                listener->onOpen();
        }
        if (reply->isOpen())
            answer.body += reply->readAll();
        if (listener != nullptr && isSuccess(answer.status))
            handOverLines(answer.body, listener->onLine);
    } while (!reply->isFinished());

    if (answer.status == status::noAnswer || (isSuccess(answer.status) && reply->error() != QNetworkReply::NoError))
        throw ApiError(
            status::noAnswer,
            tlsTrouble.isEmpty()
                ? Text::tr("Could not reach %1: %2").with(m_cluster->server(), reply->errorString())
                : Text::tr("The certificate of %1 is not trusted: %2").with(m_cluster->server(), tlsTrouble));
    answer.reason = reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    if (reply->hasRawHeader("Retry-After"))
        answer.retryAfter = std::chrono::seconds(std::clamp(reply->rawHeader("Retry-After").toInt(), 1, 60));
    return answer;
}

} // namespace unknot
