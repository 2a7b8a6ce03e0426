#include "app/cli/commands.h"
#include "core/sources/profiles/contexts.h"

#include <QJsonArray>

namespace unknot {

ExitStatus listContextsCommand(Invocation& call) {
    const Settings settings;
    const ContextList list = call.contexts();
    QJsonArray json;
    QString text;
    for (const ContextEntry& entry : list.entries) {
        const ContextSettings chosen = settings.ofContext(entry.name);
        const bool saved = entry.origin == ContextEntry::Origin::Saved;
        json << QJsonObject{{"name", entry.name},
                            {"server", entry.server},
                            {"current", entry.isCurrent},
                            {"saved", saved},
                            {"production", chosen.production},
                            {"readOnly", chosen.readOnly},
                            {"secondSigner", chosen.secondSigner},
                            {"prometheus", chosen.prometheus},
                            {"moverImage", chosen.moverImage},
                            {"namespaces", QJsonArray::fromStringList(chosen.namespaces)}};
        std::vector<Text> words{QString(entry.isCurrent ? "*" : " "), entry.name, entry.server};
        std::ranges::move(traitsOf(entry, chosen), std::back_inserter(words));
        text += printable(Text::join(words, "  ")) + '\n';
    }
    call.show(QJsonObject{{"contexts", json}}, text);
    for (const Text& problem : list.problems)
        terminal::remark(problem);
    return list.problems.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus addContextCommand(Invocation& call) {
    if (!call.parser().isSet("server"))
        throw UsageError(Text::tr("Give the cluster's address with --server."));
    Settings settings;
    const SavedCluster cluster =
        makeSavedCluster(call.operand(), call.parser().value("server"), call.parser().value("certificate-authority"),
                         call.options().namespaces.value(0));
    checkNameIsFree(cluster.name, call.contexts());
    const QString token = terminal::readSecret(Text::tr("Token:"));
    if (token.isEmpty())
        throw Error(Text::tr("No token came on standard input."));
    const keychain::Reply reply = awaitKeychain(
        [&](QObject* receiver, const keychain::Callback& done) { keychain::store(cluster, token, receiver, done); });
    settings.save(cluster);
    terminal::remark(reply.problem ? Text::tr("%1 The cluster is saved without its token. Each use will ask for it, or "
                                              "take it from UNKNOT_TOKEN.")
                                         .with(*reply.problem)
                                   : Text::tr("Saved %1. Its token is in the keychain.").with(cluster.name));
    return ExitStatus::Done;
}

ExitStatus forgetContextCommand(Invocation& call) {
    Settings settings;
    const auto cluster = settings.savedCluster(call.operand());
    if (!cluster)
        throw Error(
            Text::tr("There is no saved cluster \"%1\". Unknot never edits a kubeconfig.").with(call.operand()));
    const keychain::Reply reply = awaitKeychain(
        [&](QObject* receiver, const keychain::Callback& done) { keychain::forget(*cluster, receiver, done); });
    settings.forgetCluster(cluster->name);
    terminal::remark(keychain::describeForgetting(cluster->name, reply));
    return ExitStatus::Done;
}

ExitStatus setContextCommand(Invocation& call) {
    const QCommandLineParser& parser = call.parser();
    if (parser.isSet("second-signer") && !parser.isSet("production"))
        throw UsageError(Text::tr("--second-signer needs --production."));
    Settings settings;
    if (std::ranges::count(call.contexts().entries, call.operand(), &ContextEntry::name) == 0)
        throw Error(Text::tr("There is no context \"%1\".").with(call.operand()));
    const ContextSettings former = settings.ofContext(call.operand());
    const ContextSettings wanted{parser.isSet("production"), call.options().readOnly,
                                 call.options().namespaces,  parser.isSet("second-signer"),
                                 parser.value("prometheus"), parser.value("mover-image")};
    if (parser.isSet("prometheus"))
        proxyPathOf(wanted.prometheus);
    settings.setForContext(call.operand(), wanted);
    const ContextSettings dropped{former.production && !wanted.production,
                                  former.readOnly && !wanted.readOnly,
                                  {},
                                  former.secondSigner && !wanted.secondSigner,
                                  wanted.prometheus.isEmpty() ? former.prometheus : QString(),
                                  wanted.moverImage.isEmpty() ? former.moverImage : QString()};
    if (const std::vector<Text> words = traitsOf({}, dropped); !words.empty())
        terminal::remark(
            Text::tr("These settings of %1 were removed: %2.").with(call.operand(), Text::join(words, ", ")));
    return listContextsCommand(call);
}

} // namespace unknot
