#include "core/sources/kube/shared_connection.h"

#include "core/sources/kube/wire.h"

namespace unknot {
namespace {

using namespace std::chrono_literals;

// API servers allow at least 100 streams, and the probe needs one.
constexpr size_t mostWatches = 90;
// With the pulse that tends it, a dead connection hides no longer than a watch's own would.
constexpr auto probeInterval = 27s;
constexpr auto patience = 5s;

} // namespace

SharedConnection::SharedConnection(const Cluster& cluster, const QNetworkRequest& like) : m_nextProbe(probeInterval) {
    m_network.setProxy(cluster.proxy());
    checkCertificatesLikeKubectl(m_network, cluster, m_tlsTrouble);
    connect(&m_network, &QNetworkAccessManager::encrypted, this, [this](const QNetworkReply* reply) {
        m_speaksHttp2 = reply->sslConfiguration().nextNegotiatedProtocol() == QSslConfiguration::ALPNProtocolHTTP2;
    });
    connect(&m_network, &QNetworkAccessManager::finished, this, [this](const QNetworkReply* reply) {
        if (m_state != State::Connecting)
            return;
        if (!m_speaksHttp2 || !m_tlsTrouble.isEmpty() || reply->error() != QNetworkReply::NoError)
            return lose();
        m_state = State::Ready;
        m_patience.stop();
        for (auto watch = m_watches.begin(); watch != m_watches.end(); ++watch)
            start(watch);
    });
    connect(&m_patience, &QTimer::timeout, this, &SharedConnection::lose);
    m_patience.start(patience);

    QSslConfiguration tls = like.sslConfiguration();
    tls.setAllowedNextProtocols({QSslConfiguration::ALPNProtocolHTTP2, QSslConfiguration::NextProtocolHttp1_1});
    constexpr int httpsPort = 443;
    m_network.connectToHostEncrypted(like.url().host(), static_cast<quint16>(like.url().port(httpsPort)), tls,
                                     like.peerVerifyName());
}

bool SharedConnection::hasRoom() const {
    return !isLost() && m_watches.size() < mostWatches;
}

QNetworkReply* SharedConnection::get(QNetworkRequest request) {
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, true);
    return m_network.get(request);
}

void SharedConnection::carry(const QNetworkRequest& request, const std::weak_ptr<WatchFeed>& feed) {
    const auto watch = m_watches.insert(m_watches.end(), {request, feed});
    if (m_state == State::Ready)
        start(watch);
}

void SharedConnection::start(Place watch) {
    QNetworkReply* reply = watch->reply = get(watch->request);
    const auto passOn = [this, watch, reply] {
        const auto feed = watch->feed.lock();
        if (!feed || statusOf(*reply) != status::ok)
            return end(watch, false);
        feed->noteOpen();
        if (!feed->add(reply->readAll()))
            end(watch, false);
    };
    connect(reply, &QNetworkReply::metaDataChanged, this, passOn);
    connect(reply, &QNetworkReply::readyRead, this, passOn);
    connect(reply, &QNetworkReply::finished, this, [this, watch, reply] {
        // A refusal has ended the watch with its status, so an error here is the connection's.
        if (reply->error() != QNetworkReply::NoError)
            return lose();
        end(watch, true);
    });
}

void SharedConnection::end(Place watch, bool asAgreed) {
    if (const auto feed = watch->feed.lock())
        feed->noteEnd(asAgreed);
    if (watch->reply != nullptr) {
        watch->reply->disconnect(this);
        if (watch->reply->error() == QNetworkReply::NoError)
            watch->reply->abort();
        watch->reply->deleteLater();
    }
    m_watches.erase(watch);
}

void SharedConnection::lose() {
    m_state = State::Lost;
    m_patience.stop();
    while (!m_watches.empty())
        end(m_watches.begin(), false);
}

void SharedConnection::tend(const QNetworkRequest& probe) {
    for (auto watch = m_watches.begin(); watch != m_watches.end();)
        if (const auto each = watch++; each->feed.expired())
            end(each, false);
    if (m_state != State::Ready || !m_nextProbe.hasExpired())
        return;
    m_nextProbe.setRemainingTime(probeInterval);
    m_patience.start(patience);
    QNetworkReply* reply = get(probe);
    connect(reply, &QNetworkReply::finished, this, [this, reply] {
        reply->deleteLater();
        if (const int answer = statusOf(*reply); answer == status::ok || answer == status::forbidden)
            m_patience.stop();
        else
            lose();
    });
}

} // namespace unknot
