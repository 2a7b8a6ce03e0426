#include "core/sources/kube/wire.h"

#include "core/model/error.h"

#include <QHostAddress>

#include <algorithm>

namespace unknot {
namespace {

QString eitherCase(const QProcessEnvironment& environment, const QString& name) {
    const QString upper = environment.value(name);
    return upper.isEmpty() ? environment.value(name.toLower()) : upper;
}

bool isExcludedBy(const QString& written, const QUrl& server) {
    const QString entry = written.trimmed().toLower();
    const QHostAddress address(server.host());
    if (entry == "*")
        return true;
    if (entry.contains('/'))
        return !address.isNull() && address.isInSubnet(QHostAddress::parseSubnet(entry));
    if (const QHostAddress bare(entry); !bare.isNull())
        return bare == address;

    // "example.com" covers itself and all below it; ".example.com" and "*.example.com" only what is below.
    const bool belowOnly = entry.startsWith('.') || entry.startsWith("*.");
    const QUrl rule("//" + (belowOnly ? entry.section('.', 1) : entry));
    const int port = server.port(server.scheme() == "https" ? 443 : 80);
    return !rule.host().isEmpty() && rule.port(port) == port &&
           ((address.isNull() && server.host().endsWith('.' + rule.host())) ||
            (!belowOnly && server.host() == rule.host()));
}

QUrl proxyOfEnvironment(const QUrl& server, const QProcessEnvironment& environment) {
    const QString written = eitherCase(environment, server.scheme().toUpper() + "_PROXY");
    const QStringList exclusions = eitherCase(environment, "NO_PROXY").split(',');
    if (written.isEmpty() || server.host() == "localhost" || QHostAddress(server.host()).isLoopback() ||
        std::ranges::any_of(exclusions, [&](const QString& entry) { return isExcludedBy(entry, server); }))
        return {};
    return {written.contains("://") ? written : "http://" + written};
}

} // namespace

QNetworkProxy proxyFor(const Endpoint& endpoint, const QProcessEnvironment& environment) {
    const QUrl url = endpoint.proxy.isEmpty() ? proxyOfEnvironment(endpoint.server, environment) : endpoint.proxy;
    if (url.isEmpty())
        return {QNetworkProxy::NoProxy};
    const bool socks = url.scheme() == "socks5" || url.scheme() == "socks5h";
    if (!socks && url.scheme() != "http")
        throw Error(Text::tr("The proxy %1 cannot be used: Qt speaks only to http:// and socks5:// proxies.")
                        .with(url.toDisplayString(QUrl::RemoveUserInfo)));
    return {socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port(socks ? 1080 : 80)), url.userName(), url.password()};
}

} // namespace unknot
