#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>
#include <QUrl>

#include <optional>

namespace unknot {

struct Endpoint {
    QUrl server;
    QByteArray authorityPem; // Empty: the system's roots.
    bool insecure = false;
    QString tlsServerName;
    QUrl proxy; // Empty: as the environment says.
    bool compressionDisabled = false;
    QJsonValue pluginConfig; // The cluster's extension for exec plugins.

    bool operator==(const Endpoint&) const = default;
};

struct PluginConfig {
    QString apiVersion;
    QString command;
    QStringList arguments;
    QMap<QString, QString> environment;
    QString installHint;
    bool wantsClusterInfo = false;
    QString interactiveMode;

    bool operator==(const PluginConfig&) const = default;
};

struct Impersonation {
    QString user;
    QString uid;
    QStringList groups;
    QMap<QString, QStringList> extra;

    bool operator==(const Impersonation&) const = default;
};

struct UserConfig {
    QString token;
    QString tokenFile;
    QString basicLogin; // "name:password".
    QByteArray certificatePem;
    QByteArray keyPem;
    std::optional<PluginConfig> plugin;
    Impersonation impersonation;

    bool operator==(const UserConfig&) const = default;
};

/// All that is needed to reach one cluster as one user. It holds credentials: never log or store it.
struct ContextConfig {
    QString name;
    QString ns;
    Endpoint endpoint;
    UserConfig user;

    bool operator==(const ContextConfig&) const = default;
};

} // namespace unknot
