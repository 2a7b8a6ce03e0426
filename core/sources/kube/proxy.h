#pragma once

#include "core/sources/kube/context_config.h"

#include <QNetworkProxy>
#include <QProcessEnvironment>

namespace unknot {

/// The proxy that kubectl would use: proxy-url, else HTTPS_PROXY or HTTP_PROXY unless NO_PROXY objects. Throws Error.
QNetworkProxy proxyFor(const Endpoint& endpoint, const QProcessEnvironment& environment);

} // namespace unknot
