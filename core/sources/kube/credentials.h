#pragma once

#include "core/model/text.h"
#include "core/sources/kube/exec_plugin.h"

#include <QSslCertificate>
#include <QSslKey>

#include <mutex>

namespace unknot {

/// What one request presents.
struct Credential {
    QByteArray authorization; // The header's value, if any.
    QList<QSslCertificate> chain;
    QSslKey key;
    int login = 0; // Counts a plugin's runs.
};

/// The credentials of one context, for all threads.
///
/// A plugin runs when there is no credential, when it has expired, and once after a 401. If it fails, is cancelled or
/// yields a credential that is refused too, it does not run again until the user asks: nobody gets a hundred tabs.
class Credentials {
public:
    /// Throws Error if a certificate or key cannot be read.
    Credentials(const ContextConfig& config, LoginHost host);

    /// May wait for a login. Throws Error or Cancelled.
    Credential current(const std::stop_token& stop);
    void noteAccepted(const Credential& used);
    /// After a 401. True if another try could go better.
    bool noteRefused(const Credential& used);

    // For the UI thread: none of these waits for a login.
    [[nodiscard]] bool isLoggingIn() const;
    [[nodiscard]] bool needsUser() const;
    void cancelLogin();
    void allowLogin();

private:
    QString token();
    Credential fromPlugin(const PluginConfig& plugin, const std::stop_token& stop);
    [[nodiscard]] std::optional<Credential> cached() const;

    const UserConfig m_user;
    const Endpoint m_endpoint;
    const LoginHost m_host;
    const Credential m_fixed;

    std::timed_mutex m_loginTurn;
    mutable std::mutex m_mutex; // Guards the rest.
    std::optional<Credential> m_fromPlugin;
    QString m_lastGoodToken = m_user.token;
    QDateTime m_expiry;
    int m_logins = 0;
    bool m_renewedInVain = false; // A 401 caused the last login, and nothing has been accepted since.
    std::optional<Text> m_blocked;
    std::optional<std::stop_source> m_runningLogin;
};

} // namespace unknot
