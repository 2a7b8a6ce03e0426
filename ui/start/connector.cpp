#include "ui/start/connector.h"

#include "core/reports/render/commands.h"
#include "core/sources/profiles/keychain.h"
#include "ui/start/add_cluster_dialog.h"
#include "ui/start/config_watch.h"

#include <QPointer>

namespace unknot {

namespace {

QString tokenKeyOf(const ContextEntry& entry) {
    return entry.name + ' ' + entry.server;
}

} // namespace

Job& Connector::newJob() {
    m_jobs.remove_if([](const Job& job) { return !job.isRunning(); });
    return m_jobs.emplace_back();
}

void Connector::openByName(const QString& name, const QString& server, const Opened& onOpened) {
    newJob().start(
        [kubeconfig = m_launch.kubeconfig, name, server](const std::stop_token&) {
            const Settings settings;
            const std::vector<ContextEntry> entries = listContexts(kubeconfig, settings).entries;
            const auto listed = std::ranges::find_if(entries, [&](const ContextEntry& entry) {
                return entry.name == name && (server.isEmpty() || isSameServer(entry.server, server));
            });
            if (listed == entries.end() && !server.isEmpty())
                throw Error(Text::tr("No context \"%1\" leads to %2 any more.").with(name, server));
            return listed != entries.end() ? *listed : chooseContext(kubeconfig, name, settings);
        },
        [this, onOpened](const ContextEntry& entry) { open(entry, {}, onOpened); }, m_banner->reporter());
}

void Connector::open(const ContextEntry& entry, const QString& token, const Opened& onOpened) {
    const QString key = tokenKeyOf(entry);
    if (!token.isEmpty())
        m_tokens[key] = token;
    if (entry.origin != ContextEntry::Origin::Saved || m_tokens.contains(key))
        return resolve(entry, m_tokens.value(key), onOpened);
    keychain::read({entry.name, entry.server}, this, [=, this](const keychain::Reply& reply) {
        if (reply.problem)
            askForToken(m_banner->window(), *reply.problem,
                        [=, this](const QString& entered) { open(entry, entered, onOpened); });
        else
            resolve(entry, reply.token, onOpened);
    });
}

void Connector::resolve(const ContextEntry& entry, const QString& token, const Opened& onOpened) {
    const auto guarded = [this](const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            m_banner->report(Tone::Bad, error.message());
        }
    };
    newJob().start([entry, token](const std::stop_token&) { return configOf(entry, token, Settings()); },
                   [=, this](const ContextConfig& config) { guarded([&] { onOpened(makePage(entry, config)); }); },
                   [=, this](const Error& error) {
                       const auto* unapproved = dynamic_cast<const NeedsApproval*>(&error);
                       if (unapproved == nullptr)
                           return m_banner->report(Tone::Bad, error.message());
                       const QJsonArray terms = unapproved->terms;
                       m_banner->say(Tone::Warning,
                                     unapproved->command.isEmpty()
                                         ? Text::tr("%1 Allow it only if you trust that file.").with(error.message())
                                         : Text::tr("%1 Allow it only if you trust that file. The command is: %2")
                                               .with(error.message(), shellCommand(unapproved->command)),
                                     {{"approve", Text::tr("Allow it"),
                                       [=, this] {
                                           guarded([&] {
                                               m_banner->hide();
                                               Settings().approve(terms);
                                               resolve(entry, token, onOpened);
                                           });
                                       }},
                                      {"dismiss", Text::tr("Cancel"), [this] { m_banner->hide(); }}});
                   });
}

std::unique_ptr<SourcePage> Connector::makePage(const ContextEntry& entry, const ContextConfig& config) {
    const auto listener = std::make_shared<QPointer<SourcePage>>();
    const LoginHost host{.usesLoginShellPath = true,
                         .onOutput = [listener, post = uiThreadPoster(this)](const QString& output) {
                             post([listener, output] {
                                 if (*listener)
                                     (*listener)->header().addLoginOutput(output);
                             });
                         }};
    auto page = std::make_unique<SourcePage>(
        std::make_unique<Source>(openCluster(config, host, m_launch.readOnly, Settings()), m_launch));
    *listener = page.get();
    if (entry.origin != ContextEntry::Origin::Saved)
        watchConfig(page.get(), entry, [this, entry, watched = page.get()] { Q_EMIT reopenWanted(watched, entry); });
    // A token that never worked may be mistyped, and must be asked for again.
    const QString token = m_tokens.take(tokenKeyOf(entry));
    if (!token.isEmpty())
        connect(
            &page->source(), &Source::scanChanged, this, [this, entry, token] { m_tokens[tokenKeyOf(entry)] = token; },
            Qt::SingleShotConnection);
    return page;
}

} // namespace unknot
