#include "core/sources/kube/wire.h"

#include <QJsonDocument>

#include <algorithm>

namespace unknot {
namespace {

QUrl urlOf(const Request& request, const Cluster& cluster) {
    QByteArray url = cluster.config().endpoint.server.toEncoded();
    while (url.endsWith('/'))
        url.chop(1);
    for (const QString& segment : request.path) {
        if (!isPathSegment(segment))
            throw Error(Text::tr("\"%1\" cannot be the name of an object or a namespace.").with(segment));
        url += '/' + QUrl::toPercentEncoding(segment);
    }
    char separator = '?';
    for (const auto& [key, value] : request.query.asKeyValueRange())
        url += std::exchange(separator, '&') + key.toLatin1() + '=' + QUrl::toPercentEncoding(value);
    return QUrl::fromEncoded(url, QUrl::StrictMode);
}

void setHeader(QNetworkRequest& request, const QByteArray& name, const QStringList& values) {
    QByteArrayList lines;
    for (const QString& value : values) {
        if (std::ranges::any_of(value, [](QChar letter) { return letter.category() == QChar::Other_Control; }))
            throw Error(Text::tr("The kubeconfig's value for the %1 header holds a line break or a control character.")
                            .with(QString::fromLatin1(name)));
        if (!value.isEmpty())
            lines << value.toUtf8();
    }
    // The API server wants one header line for each group, and Qt has no call for that. Up to 6.6 it sends a value
    // as it is. Later it drops the header, which would silently change the identity.
    if (lines.size() > 1 && QT_VERSION >= QT_VERSION_CHECK(6, 7, 0))
        throw Error(Text::tr("With this version of Qt, %1 can have only one value.").with(QString::fromLatin1(name)));
    if (!lines.isEmpty())
        request.setRawHeader(name, lines.join("\r\n" + name + ": "));
}

} // namespace

QByteArray methodName(Method method) {
    switch (method) {
    case Method::Get:
        return "GET";
    case Method::Post:
        return "POST";
    case Method::Patch:
        return "PATCH";
    case Method::Delete:
        return "DELETE";
    }
    return {};
}

QNetworkRequest toNetworkRequest(const Request& request, const Cluster& cluster, const Credential& credential) {
    const Endpoint& endpoint = cluster.config().endpoint;
    QNetworkRequest wire(urlOf(request, cluster));
    wire.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // A client has one request open at a time, so HTTP/2 would gain nothing, and proxies often take it away.
    wire.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    wire.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    wire.setDecompressedSafetyCheckThreshold(-1); // Lists of like pods compress better than Qt believes honest.
    wire.setPeerVerifyName(endpoint.tlsServerName);

    QSslConfiguration tls = cluster.tls();
    tls.setLocalCertificateChain(credential.chain);
    tls.setPrivateKey(credential.key);
    wire.setSslConfiguration(tls);

    wire.setRawHeader("User-Agent", "unknot/" UNKNOT_VERSION); // For a browser's, the server pretty-prints.
    wire.setRawHeader("Accept", request.accept);
    if (endpoint.compressionDisabled || request.mostRelayedBytes)
        wire.setRawHeader("Accept-Encoding", "identity");
    if (request.body)
        wire.setRawHeader("Content-Type",
                          request.method == Method::Patch ? "application/merge-patch+json" : "application/json");
    setHeader(wire, "Authorization", {QString::fromUtf8(credential.authorization)});

    const Impersonation& as = cluster.config().user.impersonation;
    setHeader(wire, "Impersonate-User", {as.user});
    setHeader(wire, "Impersonate-Uid", {as.uid});
    setHeader(wire, "Impersonate-Group", as.groups);
    for (const auto& [key, values] : as.extra.asKeyValueRange())
        setHeader(wire, "Impersonate-Extra-" + QUrl::toPercentEncoding(key), values);
    return wire;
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

ApiError refusalFrom(int status, const QString& reason, const QByteArray& body) {
    const QString heading = (QString::number(status) + ' ' + reason).trimmed();
    const QJsonObject answer = QJsonDocument::fromJson(body).object();
    const bool isStatus = answer["kind"] == "Status";
    if (status == status::unauthorized)
        return {status, Text::tr("%1: the server does not accept this context's credentials").with(heading), isStatus};
    if (status / 100 == 3)
        return {status,
                Text::tr(
                    "%1: Unknot does not follow redirects, because that would send your credentials to the new address")
                    .with(heading)};
    // Any other body is a proxy's page, which may echo the request with its credentials.
    if (!isStatus)
        return {status, heading};
    return {status, Text::join({heading, answer["message"].toString()}, ": "), true};
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace unknot
