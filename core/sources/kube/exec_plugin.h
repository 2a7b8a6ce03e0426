#pragma once

#include "core/sources/kube/context_config.h"

#include <QDateTime>

#include <functional>
#include <stop_token>

namespace unknot {

/// Where a login plugin runs.
struct LoginHost {
    bool hasTerminal = false;
    /// A program started from a desktop launcher lacks the PATH that the user's shell sets up.
    bool usesLoginShellPath = false;
    /// Gets what the plugin tells the user, such as a device code. Without it, that goes to standard error.
    std::function<void(const QString&)> onOutput;
};

struct PluginCredential {
    QString token;
    QByteArray certificatePem;
    QByteArray keyPem;
    QDateTime expiry; // Invalid if it lasts until the server refuses it.
};

/// Speaks the client.authentication.k8s.io protocol. Only one plugin runs at a time. Throws Error or Cancelled.
PluginCredential runPlugin(const PluginConfig& plugin, const Endpoint& endpoint, const LoginHost& host,
                           const std::stop_token& stop);

} // namespace unknot
