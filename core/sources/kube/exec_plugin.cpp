#include "core/sources/kube/exec_plugin.h"

#include "core/model/condition.h"
#include "core/model/error.h"
#include "core/model/json.h"
#include "core/model/logging.h"
#include "core/model/waiting.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mutex>

namespace unknot {
namespace {

QString askLoginShellForPath() {
    QProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.start(qEnvironmentVariable("SHELL"), {"-i", "-l", "-c", "env"});
    if (!shell.waitForFinished(5000)) {
        shell.kill();
        shell.waitForFinished();
    }
    static const QRegularExpression line("^PATH=(.*)$", QRegularExpression::MultilineOption);
    return line.match(QString::fromLocal8Bit(shell.readAllStandardOutput())).captured(1);
}

QString execInfo(const PluginConfig& plugin, const Endpoint& endpoint, bool interactive) {
    QJsonObject spec{{"interactive", interactive}};
    if (plugin.wantsClusterInfo) {
        QJsonObject cluster{{"server", endpoint.server.toString()}, {"config", endpoint.pluginConfig}};
        const auto addIfSet = [&](const QString& key, const QJsonValue& value) {
            if (value.toBool() || !value.toString().isEmpty())
                cluster[key] = value;
        };
        addIfSet("certificate-authority-data", QString::fromLatin1(endpoint.authorityPem.toBase64()));
        addIfSet("insecure-skip-tls-verify", endpoint.insecure);
        addIfSet("tls-server-name", endpoint.tlsServerName);
        addIfSet("proxy-url", endpoint.proxy.toString());
        addIfSet("disable-compression", endpoint.compressionDisabled);
        spec["cluster"] = cluster;
    }
    return compactJson(QJsonObject{{"apiVersion", plugin.apiVersion}, {"kind", "ExecCredential"}, {"spec", spec}});
}

void preparePlugin(QProcess& process, const PluginConfig& plugin, const Endpoint& endpoint, const LoginHost& host) {
    const bool interactive = host.hasTerminal && plugin.interactiveMode != "Never";
    if (plugin.interactiveMode == "Always" && !interactive)
        throw Error(Text::tr("The login plugin %1 needs a terminal (interactiveMode: Always). Run unknotctl in one.")
                        .with(plugin.command));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (host.usesLoginShellPath && environment.contains("SHELL"))
        folders << askLoginShellForPath().split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.removeDuplicates();
    environment.insert("PATH", folders.join(QDir::listSeparator()));
    for (const auto& [name, value] : plugin.environment.asKeyValueRange())
        environment.insert(name, value);
    environment.insert("KUBERNETES_EXEC_INFO", execInfo(plugin, endpoint, interactive));

    const QString program = QStandardPaths::findExecutable(plugin.command, folders);
    if (program.isEmpty())
        throw Error(Text::tr("The login plugin %1 is not installed, or not on PATH. %2")
                        .with(plugin.command, plugin.installHint.trimmed()));
    process.setProgram(program);
    process.setArguments(plugin.arguments);
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(host.onOutput ? QProcess::SeparateChannels : QProcess::ForwardedErrorChannel);
    if (interactive)
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    else
        process.setStandardInputFile(QProcess::nullDevice());
}

// No error quotes the output: it may hold the credential.
PluginCredential readCredential(const QByteArray& output, const PluginConfig& plugin) {
    const QJsonObject answer = QJsonDocument::fromJson(output).object();
    if (answer["kind"] != "ExecCredential" || answer["apiVersion"] != plugin.apiVersion)
        throw Error(Text::tr("The login plugin %1 did not answer with an ExecCredential of %2.")
                        .with(plugin.command, plugin.apiVersion));
    const QJsonValue status = answer["status"];
    PluginCredential credential{status["token"].toString(), status["clientCertificateData"].toString().toUtf8(),
                                status["clientKeyData"].toString().toUtf8(),
                                parseTimestamp(status["expirationTimestamp"].toString())};
    if (credential.certificatePem.isEmpty() != credential.keyPem.isEmpty() ||
        (credential.token.isEmpty() && credential.keyPem.isEmpty()))
        throw Error(
            Text::tr("The login plugin %1 gave neither a token nor a certificate with its key.").with(plugin.command));
    if (status["expirationTimestamp"].isString() && !credential.expiry.isValid())
        throw Error(
            Text::tr("The login plugin %1 gave an expirationTimestamp that is not a time.").with(plugin.command));
    return credential;
}

} // namespace

PluginCredential runPlugin(const PluginConfig& plugin, const Endpoint& endpoint, const LoginHost& host,
                           const std::stop_token& stop) {
    static std::timed_mutex oneLogin;
    const auto turn = lockUnlessStopped(oneLogin, stop);
    QProcess process;
    preparePlugin(process, plugin, endpoint, host);
    qCDebug(loginLog).noquote() << "Running" << process.program(); // Its arguments can hold a secret.
    process.start();
    if (!process.waitForStarted())
        throw Error(Text::tr("The login plugin %1 did not start: %2").with(plugin.command, process.errorString()));
    waitForProcess(process, stop, [&] {
        if (const QByteArray said = host.onOutput ? process.readAllStandardError() : QByteArray(); !said.isEmpty())
            host.onOutput(QString::fromLocal8Bit(said));
    });
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Text::tr("The login plugin %1 failed with exit code %2.")
                        .with(plugin.command, QString::number(process.exitCode())));
    return readCredential(process.readAllStandardOutput(), plugin);
}

} // namespace unknot
