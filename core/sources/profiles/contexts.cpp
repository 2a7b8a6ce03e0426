#include "core/sources/profiles/contexts.h"

#include "core/model/files.h"
#include "core/sources/kube/kubeconfig.h"

namespace unknot {
namespace {

using Origin = ContextEntry::Origin;

void addKubeconfig(const QString& file, Origin origin, ContextList& list) {
    try {
        const Kubeconfig config = Kubeconfig::load(file);
        for (const auto& [name, server] : config.contexts())
            list.entries.push_back(
                {name, server, origin, file, origin == Origin::Kubeconfig && name == config.currentContext()});
    } catch (const Error& error) {
        list.problems.push_back(error.message());
    }
}

void checkApproved(const ContextConfig& config, const Settings& settings) {
    if (const auto& plugin = config.user.plugin) {
        const QJsonArray terms{plugin->command, QJsonArray::fromStringList(plugin->arguments),
                               QJsonArray::fromStringList(plugin->environment.keys()),
                               QJsonArray::fromStringList(plugin->environment.values())};
        QStringList command;
        for (const auto& [name, value] : plugin->environment.asKeyValueRange())
            command << name + '=' + value;
        if (!settings.isApproved(terms))
            throw NeedsApproval(Text::tr("This imported kubeconfig wants to run the program %1.").with(plugin->command),
                                command << plugin->command << plugin->arguments, terms);
    }
    const QString& file = config.user.tokenFile;
    const QString server = config.endpoint.server.toDisplayString();
    if (const QJsonArray terms{file, server}; !file.isEmpty() && !settings.isApproved(terms))
        throw NeedsApproval(
            Text::tr("This imported kubeconfig wants to send the content of %1 to %2.").with(file, server), {}, terms);
}

} // namespace

ContextList listContexts(const QString& explicitKubeconfig, const Settings& settings) {
    ContextList list;
    if (settings.trouble())
        list.problems.push_back(*settings.trouble());
    addKubeconfig(explicitKubeconfig, Origin::Kubeconfig, list);
    for (const QString& file : settings.importedKubeconfigs())
        addKubeconfig(file, Origin::Imported, list);
    for (const SavedCluster& cluster : settings.savedClusters())
        list.entries.push_back({cluster.name, cluster.server, Origin::Saved});
    return list;
}

ContextEntry chooseContext(const QString& explicitKubeconfig, const QString& name, const Settings& settings) {
    const Kubeconfig config = Kubeconfig::load(explicitKubeconfig);
    const QString& wanted = name.isEmpty() ? config.currentContext() : name;
    for (const auto& context : config.contexts())
        if (context.name == wanted)
            return {wanted, context.server, Origin::Kubeconfig, explicitKubeconfig, wanted == config.currentContext()};
    if (const auto saved = settings.savedCluster(name))
        return {saved->name, saved->server, Origin::Saved};
    return {name, {}, Origin::Kubeconfig, explicitKubeconfig}; // Resolving it says what is missing.
}

ContextConfig configOf(const ContextEntry& entry, const QString& token, const Settings& settings) {
    if (entry.origin == Origin::Saved) {
        const auto saved = settings.savedCluster(entry.name);
        if (!saved)
            throw Error(Text::tr("There is no saved cluster \"%1\".").with(entry.name));
        return {saved->name, saved->ns, {parseServerUrl(saved->server, true), saved->authorityPem}, {token}};
    }
    ContextConfig config = Kubeconfig::load(entry.file).resolve(entry.name);
    if (entry.origin == Origin::Imported)
        checkApproved(config, settings);
    return config;
}

std::shared_ptr<Cluster> openCluster(ContextConfig config, LoginHost host, bool readOnly, const Settings& settings) {
    auto cluster = std::make_shared<Cluster>(std::move(config), std::move(host));
    cluster->setReadOnly(readOnly || settings.ofContext(cluster->name()).readOnly);
    cluster->setProduction(settings.ofContext(cluster->name()).production);
    cluster->setPrometheus(settings.ofContext(cluster->name()).prometheus);
    return cluster;
}

SavedCluster makeSavedCluster(const QString& name, const QString& server, const QString& authorityFile,
                              const QString& ns) {
    const QUrl url = parseServerUrl(server.trimmed(), true);
    if (name.trimmed().isEmpty())
        throw Error(Text::tr("The cluster needs a name."));
    if (url.scheme() != "https")
        throw Error(Text::tr("A token is only sent to an https:// server."));
    SavedCluster cluster{name.trimmed(), url.toString(), {}, ns.trimmed().isEmpty() ? "default" : ns.trimmed()};
    if (authorityFile.isEmpty())
        return cluster;
    // Only certificates are copied: a PEM file may hold a private key as well.
    for (const QSslCertificate& certificate : QSslCertificate::fromData(readTextFile(authorityFile)))
        cluster.authorityPem += certificate.toPem();
    if (cluster.authorityPem.isEmpty())
        throw Error(Text::tr("%1 holds no PEM certificate.").with(authorityFile));
    return cluster;
}

void checkNameIsFree(const QString& name, const ContextList& list) {
    if (std::ranges::count(list.entries, name, &ContextEntry::name) > 0)
        throw Error(Text::tr("There is already a context \"%1\".").with(name));
}

bool isSameServer(const QString& one, const QString& other) {
    return QUrl::fromUserInput(one).matches(QUrl::fromUserInput(other),
                                            QUrl::RemoveScheme | QUrl::RemoveUserInfo | QUrl::StripTrailingSlash);
}

std::vector<Text> traitsOf(const ContextEntry& entry, const ContextSettings& chosen) {
    std::vector<Text> words;
    for (const auto& [applies, word] :
         {std::pair(entry.origin == Origin::Saved, Text::tr("saved")),
          std::pair(entry.origin == Origin::Imported, Text::tr("imported")),
          std::pair(chosen.production, Text::tr("production")), std::pair(chosen.readOnly, Text::tr("read-only")),
          std::pair(chosen.secondSigner, Text::tr("second signer"))})
        if (applies)
            words.push_back(word);
    if (!chosen.namespaces.isEmpty())
        words.push_back(Text::tr("only %1").with(chosen.namespaces.join(", ")));
    if (!chosen.prometheus.isEmpty())
        words.push_back(Text::tr("usage from %1").with(chosen.prometheus));
    if (!chosen.moverImage.isEmpty())
        words.push_back(Text::tr("mover image %1").with(chosen.moverImage));
    return words;
}

} // namespace unknot
