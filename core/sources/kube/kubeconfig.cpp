#include "core/sources/kube/kubeconfig.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/sources/kube/yaml_entry.h"

#include <map>

namespace unknot {
namespace {

using NamedEntries = std::map<QString, YamlEntry>;

/// The first file to use a name wins, with its whole entry.
void merge(const YamlEntry& list, const QString& field, NamedEntries& merged) {
    QStringList names;
    for (const YamlEntry& entry : list.items()) {
        const QString name = entry["name"].text();
        if (names.contains(name))
            throw Error(Text::tr("%1 defines the %2 \"%3\" twice.").with(entry.file(), field, name));
        names << name;
        merged.try_emplace(name, entry[field]);
    }
}

QByteArray pemOf(const YamlEntry& owner, const QString& field) {
    const QByteArray embedded = owner[field + "-data"].base64();
    const QString path = owner[field].path();
    if (!embedded.isEmpty() && !path.isEmpty())
        throw Error(Text::tr("%1 sets both %2 and %2-data. Keep one.").with(owner.file(), field));
    return path.isEmpty() ? embedded : readTextFile(path);
}

Endpoint readEndpoint(const YamlEntry& cluster, bool hasClientCertificate) {
    Endpoint endpoint{.authorityPem = pemOf(cluster, "certificate-authority"),
                      .insecure = cluster["insecure-skip-tls-verify"].flag(),
                      .tlsServerName = cluster["tls-server-name"].text(),
                      .proxy = QUrl(cluster["proxy-url"].text()),
                      .compressionDisabled = cluster["disable-compression"].flag()};
    const bool hasAuthority = !endpoint.authorityPem.isEmpty();
    endpoint.server =
        parseServerUrl(cluster["server"].text(), hasAuthority || endpoint.insecure || hasClientCertificate);
    if (hasAuthority && endpoint.insecure)
        throw Error(Text::tr("%1 sets both a certificate authority and insecure-skip-tls-verify. Keep one.")
                        .with(cluster.file()));
    if (!cluster["proxy-url"].text().isEmpty() && endpoint.proxy.host().isEmpty())
        throw Error(Text::tr("The proxy-url in %1 is not a URL.").with(cluster.file()));
    for (const YamlEntry& extension : cluster["extensions"].items())
        if (extension["name"].text() == "client.authentication.k8s.io/exec")
            endpoint.pluginConfig = extension["extension"].json();
    return endpoint;
}

PluginConfig readPlugin(const YamlEntry& exec) {
    PluginConfig plugin{.apiVersion = exec["apiVersion"].text(),
                        .command = exec["command"].text(),
                        .arguments = exec["args"].texts(),
                        .installHint = exec["installHint"].text(),
                        .wantsClusterInfo = exec["provideClusterInfo"].flag(),
                        .interactiveMode = exec["interactiveMode"].text()};
    if (QDir::fromNativeSeparators(plugin.command).contains('/')) // A bare name is looked up on PATH.
        plugin.command = exec["command"].path();
    for (const YamlEntry& variable : exec["env"].items())
        plugin.environment.insert(variable["name"].text(), variable["value"].text());

    const bool isBeta = plugin.apiVersion == "client.authentication.k8s.io/v1beta1";
    if (!isBeta && plugin.apiVersion != "client.authentication.k8s.io/v1")
        throw Error(Text::tr("The exec plugin in %1 has the apiVersion \"%2\". Only client.authentication.k8s.io/v1 "
                             "and v1beta1 exist.")
                        .with(exec.file(), plugin.apiVersion));
    if (isBeta && plugin.interactiveMode.isEmpty())
        plugin.interactiveMode = "IfAvailable";
    if (plugin.command.isEmpty() || !QStringList{"Never", "IfAvailable", "Always"}.contains(plugin.interactiveMode))
        throw Error(Text::tr("The exec plugin in %1 needs a command, and an interactiveMode of Never, IfAvailable or "
                             "Always.")
                        .with(exec.file()));
    return plugin;
}

UserConfig readUser(const YamlEntry& entry) {
    UserConfig user{.token = entry["token"].text(),
                    .tokenFile = entry["tokenFile"].path(),
                    .certificatePem = pemOf(entry, "client-certificate"),
                    .impersonation = {entry["as"].text(), entry["as-uid"].text(), entry["as-groups"].texts(), {}}};
    if (!user.certificatePem.isEmpty())
        user.keyPem = pemOf(entry, "client-key");
    if (const QString name = entry["username"].text(); !name.isEmpty())
        user.basicLogin = name + ':' + entry["password"].text();
    if (!user.basicLogin.isEmpty() && !(user.token + user.tokenFile).isEmpty())
        throw Error(Text::tr("%1 sets both a token and a username. Keep one.").with(entry.file()));
    if (entry["exec"].isPresent())
        user.plugin = readPlugin(entry["exec"]);
    if (const YamlEntry provider = entry["auth-provider"]; provider.isPresent() && user.token.isEmpty()) {
        user.token = provider["config"]["id-token"].text();
        if (user.token.isEmpty() || user.plugin)
            throw Error(Text::tr("The auth-provider \"%1\" in %2 needs an id-token, and cannot be combined with an "
                                 "exec plugin. Log in with kubectl first, or switch to an exec plugin.")
                            .with(provider["name"].text(), entry.file()));
    }

    Impersonation& as = user.impersonation;
    for (const auto& [key, values] : entry["as-user-extra"].fields())
        as.extra.insert(key, values.texts());
    if (as.user.isEmpty() && as != Impersonation())
        throw Error(Text::tr("%1 impersonates a UID, groups or extras, but no user.").with(entry.file()));
    return user;
}

} // namespace

struct Kubeconfig::Entries {
    NamedEntries contexts;
    NamedEntries clusters;
    NamedEntries users;
};

QUrl parseServerUrl(const QString& written, bool hasTlsSettings) {
    QUrl url(written.contains("://") ? written : (hasTlsSettings ? "https://" : "http://") + written, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        throw Error(Text::tr("The cluster's server must be a URL such as https://api.example.com:6443."));
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QStringList Kubeconfig::files(const QString& explicitFile) {
    if (!explicitFile.isEmpty())
        return {explicitFile};
    QStringList listed = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    listed.removeDuplicates();
    return qEnvironmentVariableIsEmpty("KUBECONFIG") ? QStringList{QDir::home().filePath(".kube/config")} : listed;
}

QStringList Kubeconfig::missingFiles(const QString& explicitFile) {
    QStringList missing = qEnvironmentVariableIsEmpty("KUBECONFIG") ? QStringList() : files(explicitFile);
    missing.removeIf([](const QString& file) { return QFile::exists(file); });
    return missing;
}

Kubeconfig Kubeconfig::load(const QString& explicitFile) {
    Kubeconfig config;
    auto entries = std::make_shared<Entries>();
    config.m_files = files(explicitFile);
    for (const QString& file : std::as_const(config.m_files)) {
        if (explicitFile.isEmpty() && !QFile::exists(file))
            continue;
        const YamlEntry root = YamlEntry::load(file);
        if (const QString kind = root["kind"].text(); !kind.isEmpty() && kind != "Config")
            throw Error(Text::tr("%1 holds a %2, not a kubeconfig.").with(file, kind));
        merge(root["contexts"], "context", entries->contexts);
        merge(root["clusters"], "cluster", entries->clusters);
        merge(root["users"], "user", entries->users);
        if (config.m_currentContext.isEmpty())
            config.m_currentContext = root["current-context"].text();
    }
    config.m_entries = entries;
    return config;
}

std::vector<Kubeconfig::ContextSummary> Kubeconfig::contexts() const {
    std::vector<ContextSummary> summaries;
    for (const auto& [name, context] : m_entries->contexts) {
        const auto cluster = m_entries->clusters.find(context["cluster"].text());
        const QString server = cluster == m_entries->clusters.end() ? QString() : cluster->second["server"].text();
        summaries.push_back({name, QUrl(server).toDisplayString(QUrl::RemoveUserInfo)});
    }
    return summaries;
}

ContextConfig Kubeconfig::resolve(const QString& context) const {
    const QString where = m_files.isEmpty() ? "KUBECONFIG" : m_files.join(", ");
    const QString name = context.isEmpty() ? m_currentContext : context;
    if (m_entries->contexts.empty())
        throw Error(Text::tr("There is no context in %1. %2").with(where, Advice::NameSource));
    if (name.isEmpty())
        throw Error(Text::tr("%1 sets no current context. %2").with(where, Advice::ChooseContext));
    const auto named = [&](const NamedEntries& entries, const QString& what, const QString& key) {
        const auto found = entries.find(key);
        if (found == entries.end())
            throw Error(Text::tr("There is no %1 \"%2\" in %3.").with(what, key, where));
        return found->second;
    };

    const YamlEntry entry = named(m_entries->contexts, "context", name);
    ContextConfig config{.name = name, .ns = entry["namespace"].text()};
    if (config.ns.isEmpty())
        config.ns = "default";
    if (const QString user = entry["user"].text(); !user.isEmpty())
        config.user = readUser(named(m_entries->users, "user", user));
    config.endpoint = readEndpoint(named(m_entries->clusters, "cluster", entry["cluster"].text()),
                                   !config.user.certificatePem.isEmpty());
    if (config.endpoint.server.scheme() == "http") // As with kubectl, credentials never travel unencrypted.
        config.user = {.impersonation = config.user.impersonation};
    return config;
}

} // namespace unknot
