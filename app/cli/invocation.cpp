#include "app/cli/invocation.h"

#include "core/profiles/contexts.h"

#include <QEventLoop>

namespace unknot {
namespace {

QString tokenFor(const ContextEntry& entry, const Settings& settings) {
    const auto saved = entry.origin == ContextEntry::Origin::Saved ? settings.savedCluster(entry.name) : std::nullopt;
    if (!saved)
        return {};
    const keychain::Reply reply = awaitKeychain(
        [&](QObject* receiver, const keychain::Callback& done) { keychain::read(*saved, receiver, done); });
    if (!reply.problem)
        return reply.token;
    if (QString token = qEnvironmentVariable("UNKNOT_TOKEN").trimmed(); !token.isEmpty())
        return token;
    if (!terminal::isInteractive())
        throw Error(Text::tr("%1 Pass the token in the variable UNKNOT_TOKEN.").with(*reply.problem));
    terminal::remark(*reply.problem);
    return terminal::readSecret(Text::tr("Token for %1 (kept in memory only):").with(entry.name));
}

} // namespace

keychain::Reply awaitKeychain(const std::function<void(QObject*, const keychain::Callback&)>& call) {
    QEventLoop loop;
    keychain::Reply result;
    call(&loop, [&](const keychain::Reply& reply) {
        result = reply;
        loop.quit();
    });
    loop.exec();
    return result;
}

Invocation::Invocation(const QCommandLineParser& parser, QStringList operands)
    : m_parser(&parser), m_operands(std::move(operands)), m_options(Options::read(parser)) {
    if (parser.isSet("output") && !wantsJson() && parser.value("output") != "text")
        throw UsageError(Text::tr("--output: Choose json or text."));
}

Client& Invocation::client() {
    if (m_client)
        return *m_client;
    if (m_options.namesAFile())
        throw UsageError(Text::tr("This command needs a cluster, not a file."));
    const Settings settings;
    const ContextEntry entry = chooseContext(m_options.kubeconfig, m_options.context, settings);
    const auto cluster = openCluster(configOf(entry, tokenFor(entry, settings), settings),
                                     {.hasTerminal = terminal::isInteractive()}, m_options.readOnly, settings);
    if (cluster->config().endpoint.insecure)
        terminal::remark(
            Text::tr("WARNING: %1 sets insecure-skip-tls-verify. Anybody on the way can pose as this cluster.")
                .with(cluster->name()));
    return m_client.emplace(cluster, std::stop_token());
}

const Snapshot* Invocation::file() {
    if (!m_file && m_options.namesAFile())
        m_file = m_options.example != nullptr ? m_options.example->read(m_options.now)
                                              : readDump(m_options.dump, m_options.now);
    return m_file ? &*m_file : nullptr;
}

const Evidence& Invocation::evidence() {
    if (const Snapshot* snapshot = file())
        return *snapshot;
    return m_live ? *m_live : m_live.emplace(client());
}

QString Invocation::oneNamespace() {
    if (m_options.namespaces.size() > 1)
        throw UsageError(Text::tr("This command takes one namespace."));
    if (!m_options.namespaces.isEmpty())
        return m_options.namespaces.first();
    const Snapshot* snapshot = file();
    if (snapshot == nullptr)
        return client().cluster()->config().ns;
    const std::set<QString>& withPods = snapshot->shelf(resources::pods.kind).readIn;
    if (withPods.size() != 1)
        throw UsageError(Text::tr("Name the namespace with -n."));
    return *withPods.begin();
}

} // namespace unknot
