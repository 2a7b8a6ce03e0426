#include "app/cli/invocation.h"

#include "app/cli/progress_line.h"
#include "core/model/files.h"
#include "core/rules/knowledge/knowledge.h"
#include "core/sources/kube/capture.h"
#include "core/sources/profiles/contexts.h"

#include <QEventLoop>

namespace unknot {
namespace {

QString tokenFor(const ContextEntry& entry, const Settings& settings, bool isOneOfSeveral) {
    const auto saved = entry.origin == ContextEntry::Origin::Saved ? settings.savedCluster(entry.name) : std::nullopt;
    if (!saved)
        return {};
    const keychain::Reply reply = awaitKeychain(
        [&](QObject* receiver, const keychain::Callback& done) { keychain::read(*saved, receiver, done); });
    if (!reply.problem)
        return reply.token;
    if (isOneOfSeveral && !terminal::isInteractive()) // One cluster's token must not go to the others.
        throw Error(Text::tr("%1 UNKNOT_TOKEN counts only in a scan of one context.").with(*reply.problem));
    if (QString token = qEnvironmentVariable("UNKNOT_TOKEN").trimmed(); !token.isEmpty() && !isOneOfSeveral)
        return token;
    if (!terminal::isInteractive())
        throw Error(Text::tr("%1 Pass the token in the variable UNKNOT_TOKEN.").with(*reply.problem));
    terminal::remark(*reply.problem);
    return terminal::readSecret(Text::tr("Token for %1 (kept in memory only):").with(entry.name));
}

/// A login may be asking something on the same terminal.
void showReading(const std::shared_ptr<Cluster>& cluster, const std::shared_ptr<const KindsRead>& kinds = nullptr) {
    progress::begin([cluster, kinds] {
        if (cluster->credentials().isLoggingIn())
            return Text();
        if (!kinds || kinds->wanted == 0)
            return Text::tr("Reading %1…").with(cluster->name());
        return Text::tr("Reading %1: %2 of %3 kinds…")
            .with(cluster->name(), QString::number(kinds->done), QString::number(kinds->wanted));
    });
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
    : m_parser(&parser), m_operands(std::move(operands)), m_options(Options::read(parser)) {}

Invocation::Invocation(const Invocation& whole, const QString& context)
    : m_parser(whole.m_parser), m_operands(whole.m_operands), m_options(whole.m_options), m_isOneOfSeveral(true) {
    m_options.contexts = {context};
}

ContextList Invocation::contexts() const {
    ContextList list = listContexts(m_options.kubeconfig, Settings());
    std::erase_if(list.entries,
                  [](const ContextEntry& entry) { return entry.origin == ContextEntry::Origin::Imported; });
    return list;
}

Client& Invocation::client() {
    if (m_client)
        return *m_client;
    if (m_options.namesAFile())
        throw UsageError(Text::tr("This command needs a cluster, not a file."));
    const Settings settings;
    if (settings.trouble())
        terminal::remark(*settings.trouble());
    const ContextEntry entry = chooseContext(m_options.kubeconfig, m_options.context(), settings);
    if (m_options.contexts.size() > 1)
        terminal::remark(
            Text::tr("Only a scan takes several contexts. This command uses the last one, %1.").with(entry.name));
    const auto cluster = openCluster(configOf(entry, tokenFor(entry, settings, m_isOneOfSeveral), settings),
                                     {.hasTerminal = terminal::isInteractive()}, m_options.readOnly, settings);
    if (cluster->config().endpoint.insecure)
        terminal::remark(
            Text::tr("WARNING: %1 sets insecure-skip-tls-verify. Anybody on the network path can pose as this cluster.")
                .with(cluster->name()));
    showReading(cluster);
    return m_client.emplace(cluster, std::stop_token());
}

QString Invocation::contextName() {
    return file() != nullptr ? QString() : client().cluster()->name();
}

const Snapshot* Invocation::file() {
    if (m_file == nullptr && m_options.namesAFile()) {
        if (!m_options.dumps.contains("-")) // The program that feeds it may write to the terminal too.
            progress::begin([names = m_options.dumps.join(", ")] { return Text::tr("Reading %1…").with(names); });
        Dump dump = m_options.example != nullptr ? m_options.example->read(m_options.now)
                                                 : readDump(m_options.dumps, m_options.now);
        if (const auto trouble = troubleReading(Knowledge::userFile()))
            dump.problems.push_back(*trouble);
        for (const Text& problem : dump.problems)
            terminal::remark(problem);
        // Left to the system at exit: freeing a big cluster object by object takes a tenth of a scan.
        static const Snapshot* const kept = new Snapshot(std::move(dump.snapshot));
        m_file = kept;
    }

    return m_file;
}

const Evidence& Invocation::evidence() {
    if (const Snapshot* snapshot = file())
        return *snapshot;
    return m_live ? *m_live : m_live.emplace(client());
}

const Evidence& Invocation::evidenceFor(const std::function<void(const Evidence&)>& judgement) {
    if (file() == nullptr)
        m_ahead.emplace(client()).rehearse({[&] { judgement(LiveEvidence(client())); }});
    return evidence();
}

QString Invocation::oneNamespace() {
    if (m_options.namespaces.size() > 1)
        throw UsageError(Text::tr("This command takes one namespace."));
    if (!m_options.namespaces.isEmpty())
        return m_options.namespaces.first();
    const Snapshot* snapshot = file();
    if (snapshot == nullptr)
        return client().cluster()->config().ns;
    std::set<QString> withPods;
    for (const ObjectPtr& pod : snapshot->store(resources::pods.kind).objects)
        withPods.insert(pod->ns());
    if (withPods.size() != 1)
        throw UsageError(Text::tr("Name the namespace with -n."));
    return *withPods.begin();
}

const Snapshot& Invocation::everything() {
    if (const Snapshot* snapshot = file())
        return *snapshot;
    const NamespaceScope scope = findScope(
        client(), m_covered.isEmpty() ? Settings().ofContext(client().cluster()->name()).namespaces : m_covered);
    m_covered = scope.namespaces;
    m_narrowedBecause = scope.narrowedBecause;
    const auto kinds = std::make_shared<KindsRead>();
    showReading(client().cluster(), kinds);
    const Snapshot& snapshot =
        m_captured.emplace(captureWithReadings(client(), scope, discoverKinds(client()), *kinds));
    // "No findings" from a scan that saw no pod would be a lie.
    if (const auto gap = snapshot.store(resources::pods.kind).gapIn(resources::pods.kind, m_covered.value(0));
        gap && snapshot.store(resources::pods.kind).readIn.empty())
        throw unreadable(resources::pods.plural, *gap);
    if (scope.narrowedBecause)
        terminal::remark(Text::tr("%1 Name other namespaces with -n.").with(*scope.narrowedBecause));
    return snapshot;
}

std::pair<QString, QString> kindAndNameIn(const QString& operand) {
    const QStringList parts = operand.split('/');
    if (parts.size() != 2 || parts.contains(QString()))
        throw UsageError(Text::tr("Name the object as KIND/NAME, like sa/default."));
    return {parts[0], parts[1]};
}

QStringList Invocation::sourceArguments() const {
    QStringList words;
    for (const QString option : {"kubeconfig", "from", "example", "now"})
        for (const QString& value : m_parser->values(option))
            words << "--" + option << value;
    if (!m_options.contexts.isEmpty())
        words << "--context" << m_options.context();
    return words;
}

void Invocation::show(const QJsonObject& json, const QString& text) const {
    if (wantsJson())
        terminal::print(json);
    else
        terminal::print(text);
}

void Invocation::deliver(const std::function<void(const Writer&)>& produce) const {
    if (m_parser->isSet("file"))
        writeFileAtomically(m_parser->value("file"),
                            [&](QIODevice& file) { produce([&](const QByteArray& piece) { file.write(piece); }); });
    else
        produce([](const QByteArray& piece) { terminal::print(QString::fromUtf8(piece)); });
}

QString Invocation::namespaceFor(const QString& kind) {
    if (const Resource* declared = resources::spelled(kind); declared != nullptr && declared->scope == Scope::Cluster)
        return {};
    const Snapshot* snapshot = file();
    const Store* store = snapshot != nullptr ? storeSpelled(snapshot->stores(), kind) : nullptr;
    return store != nullptr && store->resource.scope == Scope::Cluster ? QString() : oneNamespace();
}

} // namespace unknot
