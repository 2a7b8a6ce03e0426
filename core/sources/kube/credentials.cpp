#include "core/sources/kube/credentials.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/waiting.h"

namespace unknot {
namespace {

Credential makeCredential(const QString& token, const QByteArray& certificatePem, const QByteArray& keyPem) {
    Credential credential;
    if (!token.isEmpty())
        credential.authorization = "Bearer " + token.toUtf8();
    if (certificatePem.isEmpty())
        return credential;
    credential.chain = QSslCertificate::fromData(certificatePem);
    if (credential.chain.isEmpty())
        throw Error(Text::tr("The client certificate is not a PEM certificate."));
    // A key read with the wrong algorithm is silently null, so the certificate has to tell.
    credential.key = QSslKey(keyPem, credential.chain.first().publicKey().algorithm());
    if (credential.key.isNull())
        throw Error(Text::tr("The client key is missing, or is not an unencrypted RSA or EC key for its certificate."));
    return credential;
}

} // namespace

Credentials::Credentials(const ContextConfig& config, LoginHost host)
    : m_user(config.user), m_endpoint(config.endpoint), m_host(std::move(host)),
      m_fixed(makeCredential({}, m_user.certificatePem, m_user.keyPem)) {}

QString Credentials::token() {
    if (m_user.tokenFile.isEmpty())
        return m_user.token;
    // A file that is being rotated can be missing or empty for a moment. That must not change who the user is.
    const std::scoped_lock lock(m_mutex);
    try {
        const QString token = QString::fromUtf8(readTextFile(m_user.tokenFile)).trimmed();
        if (token.isEmpty())
            throw Error(Text::tr("The token file %1 is empty.").with(m_user.tokenFile));
        m_lastGoodToken = token;
    } catch (const Error&) {
        if (m_lastGoodToken.isEmpty())
            throw;
    }
    return m_lastGoodToken;
}

Credential Credentials::current(const std::stop_token& stop) {
    Credential credential = m_fixed;
    if (const QString bearer = token(); !bearer.isEmpty())
        credential.authorization = "Bearer " + bearer.toUtf8();
    else if (!m_user.basicLogin.isEmpty())
        credential.authorization = "Basic " + m_user.basicLogin.toUtf8().toBase64();
    // As in kubectl, any other credential takes the plugin's place.
    if (m_user.plugin && credential.authorization.isEmpty() && credential.chain.isEmpty())
        return fromPlugin(*m_user.plugin, stop);
    return credential;
}

std::optional<Credential> Credentials::cached() const {
    const std::scoped_lock lock(m_mutex);
    if (m_blocked)
        throw Error(*m_blocked);
    return m_expiry.isValid() && m_expiry <= QDateTime::currentDateTimeUtc() ? std::nullopt : m_fromPlugin;
}

Credential Credentials::fromPlugin(const PluginConfig& plugin, const std::stop_token& stop) {
    const auto turn = lockUnlessStopped(m_loginTurn, stop);
    if (const auto credential = cached())
        return *credential;

    std::stop_source login;
    const std::stop_callback stopWithCaller(stop, [&] { login.request_stop(); });
    std::unique_lock lock(m_mutex);
    m_runningLogin = login;
    lock.unlock();
    std::optional<Text> failure;
    Credential credential;
    QDateTime expiry;
    try {
        const PluginCredential given = runPlugin(plugin, m_endpoint, m_host, login.get_token());
        credential = makeCredential(given.token, given.certificatePem, given.keyPem);
        // One that is born expired, as under a wrong clock, would start a login for every request.
        expiry = given.expiry > QDateTime::currentDateTimeUtc() ? given.expiry : QDateTime();
    } catch (const Error& error) {
        failure = error.message();
    } catch (const Cancelled&) {
        failure = Text::tr("The login was cancelled.");
    }

    lock.lock();
    m_runningLogin.reset();
    if (failure) {
        throwIfStopped(stop); // One caller's stop must not lock out the others, such as the clean-up after it.
        m_blocked = failure;
        throw Error(*failure);
    }

    credential.login = ++m_logins;
    m_fromPlugin = credential;
    m_expiry = expiry;
    return credential;
}

void Credentials::noteAccepted(const Credential& used) {
    const std::scoped_lock lock(m_mutex);
    if (used.login == m_logins)
        m_renewedInVain = false;
}

bool Credentials::noteRefused(const Credential& used) {
    const std::scoped_lock lock(m_mutex);
    if (used.login == 0)
        return false;
    if (used.login != m_logins || !m_fromPlugin) // Another thread has already seen to it.
        return true;
    m_fromPlugin.reset();
    if (m_renewedInVain) {
        m_blocked = Text::tr("The server also refused a fresh login (401 Unauthorized).");
        return false;
    }
    m_renewedInVain = true;
    return true;
}

bool Credentials::isLoggingIn() const {
    const std::scoped_lock lock(m_mutex);
    return m_runningLogin.has_value();
}

bool Credentials::needsUser() const {
    const std::scoped_lock lock(m_mutex);
    return m_blocked.has_value();
}

void Credentials::cancelLogin() {
    const std::scoped_lock lock(m_mutex);
    if (m_runningLogin)
        m_runningLogin->request_stop();
}

void Credentials::allowLogin() {
    const std::scoped_lock lock(m_mutex);
    m_blocked.reset();
}

} // namespace unknot
