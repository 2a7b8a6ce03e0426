#pragma once

#include "core/sources/kube/cluster.h"
#include "core/sources/kube/watch_feed.h"

#include <QDeadlineTimer>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <list>

namespace unknot {

/// One HTTP/2 connection and the watches on it. It needs an event loop. Once it is lost, so are they all, for good.
class SharedConnection final : public QObject {
public:
    /// Connects as `like` would, and sends nothing before the server's certificate has passed.
    SharedConnection(const Cluster& cluster, const QNetworkRequest& like);
    ~SharedConnection() override { lose(); }
    Q_DISABLE_COPY_MOVE(SharedConnection)

    [[nodiscard]] bool isLost() const { return m_state == State::Lost; }
    [[nodiscard]] bool hasRoom() const;
    void carry(const QNetworkRequest& request, const std::weak_ptr<WatchFeed>& feed);
    /// Ends the watches that nobody reads, and now and then asks for a sign of life with this request.
    void tend(const QNetworkRequest& probe);

private:
    enum class State { Connecting, Ready, Lost };

    struct Watch {
        QNetworkRequest request;
        std::weak_ptr<WatchFeed> feed;
        QNetworkReply* reply = nullptr;
    };
    using Place = std::list<Watch>::iterator;

    QNetworkReply* get(QNetworkRequest request);
    void start(Place watch);
    void end(Place watch, bool asAgreed);
    void lose();

    State m_state = State::Connecting;
    bool m_speaksHttp2 = false;
    QString m_tlsTrouble;
    QTimer m_patience;
    QDeadlineTimer m_nextProbe;
    std::list<Watch> m_watches;
    QNetworkAccessManager m_network;
};

} // namespace unknot
