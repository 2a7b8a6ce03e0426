#include "core/sources/kube/wire.h"

#include <QHostAddress>
#include <QNetworkReply>
#include <QSslSocket>

namespace unknot {

namespace {

bool namesHost(const QSslCertificate& certificate, const QString& host) {
    const QHostAddress address(host);
    const QStringList names =
        certificate.subjectAlternativeNames().values(address.isNull() ? QSsl::DnsEntry : QSsl::IpAddressEntry);
    return std::ranges::any_of(names, [&](const QString& name) {
        return address.isNull() ? QStringList{host, "*." + host.section('.', 1)}.contains(name, Qt::CaseInsensitive)
                                : QHostAddress(name) == address;
    });
}

/// OpenSSL wants a self-signed root. kubectl stops at any configured certificate: an intermediate, or the server's own.
bool onlyLacksRootAbove(const QSslError& error, const QList<QSslCertificate>& trusted) {
    // OpenSSL gives this error only for a chain that it has followed into the trusted certificates.
    // Other backends give it for any incomplete chain.
    if (error.error() == QSslError::UnableToGetIssuerCertificate)
        return QSslSocket::activeBackend() == "openssl" || trusted.contains(error.certificate());
    static const QList<QSslError::SslError> noRoot{QSslError::UnableToGetLocalIssuerCertificate,
                                                   QSslError::UnableToVerifyFirstCertificate,
                                                   QSslError::CertificateUntrusted};
    return noRoot.contains(error.error()) && trusted.contains(error.certificate());
}

} // namespace

void checkCertificatesLikeKubectl(QNetworkAccessManager& network, const Cluster& cluster, QString& trouble) {
    const Endpoint& endpoint = cluster.config().endpoint;
    if (endpoint.insecure)
        return;
    QObject::connect(&network, &QNetworkAccessManager::sslErrors, &network,
                     [&](QNetworkReply* reply, const QList<QSslError>& errors) {
                         for (const QSslError& error : errors)
                             if (!onlyLacksRootAbove(error, cluster.tls().caCertificates()))
                                 trouble = error.errorString();
                         if (trouble.isEmpty())
                             reply->ignoreSslErrors(errors);
                     });
    // Qt also accepts a matching Common Name. This signal comes before any of the request is sent.
    QObject::connect(&network, &QNetworkAccessManager::encrypted, &network, [&](QNetworkReply* reply) {
        const QString host =
            endpoint.tlsServerName.isEmpty() ? endpoint.server.host(QUrl::FullyEncoded) : endpoint.tlsServerName;
        if (!namesHost(reply->sslConfiguration().peerCertificate(), host)) {
            trouble = QSslError(QSslError::HostNameMismatch).errorString();
            reply->abort();
        }
    });
}

} // namespace unknot
