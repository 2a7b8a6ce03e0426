#include "core/model/waiting.h"
#include "core/sources/kube/cluster.h"
#include "core/sources/kube/transport.h"
#include "core/sources/kube/wire.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace unknot {

namespace {

/// When a connection drops before the answer, Qt sends the request again by itself. A repeated write would then be
/// refused, and read as if it had never happened. A body that cannot be rewound prevents that.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_left(std::move(bytes)) { QIODevice::open(ReadOnly); }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_left.size() + QIODevice::bytesAvailable(); }
    bool reset() override { return false; }

protected:
    qint64 readData(char* target, qint64 most) override {
        const qint64 count = std::min<qint64>(most, m_left.size());
        std::copy_n(m_left.constData(), count, target);
        m_left.remove(0, count);
        return count == 0 && most > 0 ? -1 : count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray m_left;
};

/// Returns when there is something to read or the reply has ended, or false after too long a silence.
bool waitForNews(QNetworkReply& reply, Duration timeout, const std::stop_token& stop) {
    QEventLoop loop;
    QTimer silence;
    silence.setSingleShot(true);
    QObject::connect(&silence, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::metaDataChanged, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback wake(stop, [&] { QMetaObject::invokeMethod(&loop, "quit", Qt::QueuedConnection); });
    silence.start(timeout);
    loop.exec();
    throwIfStopped(stop);
    return silence.isActive();
}

QDateTime parseHttpDate(QByteArray header) {
    return QDateTime::fromString(QString::fromLatin1(header.replace("GMT", "+0000")), Qt::RFC2822Date);
}

class HttpTransport final : public Transport {
public:
    explicit HttpTransport(Cluster& cluster) : m_cluster(&cluster) {}

    Response exchange(const Request& request, const Credential& credential, const StreamListener* listener,
                      const std::stop_token& stop) override;

private:
    Cluster* m_cluster;
    QString m_tlsTrouble;
    std::unique_ptr<QNetworkAccessManager> m_network;
    int m_login = 0; // The one that the connection was opened under.
};

Response HttpTransport::exchange(const Request& request, const Credential& credential, const StreamListener* listener,
                                 const std::stop_token& stop) {
    // An open connection would go on presenting the certificate that it was opened with.
    if (!m_network || m_login != credential.login) {
        m_network = std::make_unique<QNetworkAccessManager>();
        m_network->setProxy(m_cluster->proxy());
        checkCertificatesLikeKubectl(*m_network, *m_cluster, m_tlsTrouble);
        m_login = credential.login;
    }
    QNetworkRequest wire = toNetworkRequest(request, *m_cluster, credential);
    const QByteArray body = request.body ? QJsonDocument(*request.body).toJson(QJsonDocument::Compact) : QByteArray();
    OneWayBody once(body);
    wire.setHeader(QNetworkRequest::ContentLengthHeader, request.body ? QVariant(body.size()) : QVariant());
    wire.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, !request.isHarmless());
    m_tlsTrouble.clear();
    const std::unique_ptr<QNetworkReply> reply(
        request.isHarmless() ? m_network->sendCustomRequest(wire, methodName(request.method), body)
                             : m_network->sendCustomRequest(wire, methodName(request.method), &once));

    Response answer;
    do {
        if (!reply->isFinished() && !waitForNews(*reply, request.timeout, stop))
            throw ApiError(status::noAnswer,
                           Text::tr("%1 did not answer for %2").with(m_cluster->server(), roughly(request.timeout)));
        if (answer.status == status::noAnswer && statusOf(*reply) != status::noAnswer) {
            answer.status = statusOf(*reply);
            if (!request.mostRelayedBytes)
                m_cluster->noteServerTime(parseHttpDate(reply->rawHeader("Date")));
            if (listener != nullptr && answer.isSuccess())
                listener->onOpen();
        }
        if (reply->isOpen())
            answer.body += reply->readAll();
        if (request.mostRelayedBytes && answer.body.size() > *request.mostRelayedBytes)
            throw Error(
                Text::tr("its answer is larger than %1 MiB").with(QString::number(*request.mostRelayedBytes >> 20)));
        if (listener != nullptr && answer.isSuccess())
            handOverLines(answer.body, listener->onLine);
    } while (!reply->isFinished());

    if (reply->error() == QNetworkReply::ContentReSendError) // Qt calls OneWayBody's refusal "Unknown error".
        throw ApiError(status::noAnswer,
                       Text::tr("%1 closed the connection without an answer").with(m_cluster->server()));
    if (answer.status == status::noAnswer || (answer.isSuccess() && reply->error() != QNetworkReply::NoError))
        throw ApiError(
            status::noAnswer,
            m_tlsTrouble.isEmpty()
                ? Text::tr("Could not reach %1: %2").with(m_cluster->server(), reply->errorString())
                : Text::tr("The certificate of %1 is not trusted: %2").with(m_cluster->server(), m_tlsTrouble));
    answer.reason = reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    if (reply->hasRawHeader("Retry-After"))
        answer.retryAfter = std::chrono::seconds(std::clamp(reply->rawHeader("Retry-After").toInt(), 1, 60));
    return answer;
}

} // namespace

std::unique_ptr<Transport> makeHttpTransport(Cluster& cluster) {
    return std::make_unique<HttpTransport>(cluster);
}

} // namespace unknot
