#pragma once

#include "core/sources/kube/cluster.h"
#include "core/sources/kube/request.h"

#include <QNetworkReply>
#include <QNetworkRequest>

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

} // namespace unknot
