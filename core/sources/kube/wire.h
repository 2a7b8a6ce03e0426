#pragma once

#include "core/sources/kube/cluster.h"
#include "core/sources/kube/context_config.h"
#include "core/sources/kube/request.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QNetworkRequest>
#include <QProcessEnvironment>

namespace unknot {

/// Throws Error if a name or a credential cannot be put into a URL or a header.
QNetworkRequest toNetworkRequest(const Request& request, const Cluster& cluster, const Credential& credential);

QByteArray methodName(Method method);

/// Takes the whole lines out of the buffer.
void handOverLines(QByteArray& buffer, const std::function<void(const QByteArray&)>& onLine);

/// An answer that is not a success, in the server's words.
ApiError refusalFrom(int status, const QString& reason, const QByteArray& body);

/// 0 until the answer has begun.
int statusOf(const QNetworkReply& reply);

/// The proxy that kubectl would use: proxy-url, else HTTPS_PROXY or HTTP_PROXY unless NO_PROXY objects. Throws Error.
QNetworkProxy proxyFor(const Endpoint& endpoint, const QProcessEnvironment& environment);

/// Makes Qt judge the server's certificate as kubectl does. Why it was refused ends up in `trouble`, which must outlive
/// the manager.
void checkCertificatesLikeKubectl(QNetworkAccessManager& network, const Cluster& cluster, QString& trouble);

} // namespace unknot
