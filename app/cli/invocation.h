#pragma once

#include "app/cli/terminal.h"
#include "app/options/options.h"
#include "core/reports/render/json.h"
#include "core/reports/render/plain_text.h"
#include "core/sources/kube/live_evidence.h"
#include "core/sources/kube/read_ahead.h"
#include "core/sources/profiles/contexts.h"
#include "core/sources/profiles/keychain.h"

namespace unknot {

enum class ExitStatus { Done = 0, Failed = 1, Usage = 2, Refused = 3, Found = 4 };

/// One call of unknotctl: its arguments, and the source that they name, opened when first needed.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, QStringList operands);
    /// The same call, for one of several contexts.
    Invocation(const Invocation& whole, const QString& context);

    [[nodiscard]] const QCommandLineParser& parser() const { return *m_parser; }
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] QString operand() const { return m_operands.value(0); }
    [[nodiscard]] const QStringList& operands() const { return m_operands; }
    [[nodiscard]] QString format() const { return m_parser->value("output"); }
    [[nodiscard]] bool wantsJson() const { return format() == "json"; }

    /// Those that --context can name. Imported kubeconfigs belong to the window; here --kubeconfig names them.
    [[nodiscard]] ContextList contexts() const;
    /// Throws UsageError if the source is a file.
    Client& client();
    /// The file, if that is the source.
    const Snapshot* file();
    /// Empty if the source is a file.
    QString contextName();
    /// The file, or live reads.
    const Evidence& evidence();
    /// The same, with what this judgement asks read ahead. Only for a command that ends with it.
    const Evidence& evidenceFor(const std::function<void(const Evidence&)>& judgement);
    /// The file, or every kind in the namespaces that -n or the context's settings name.
    const Snapshot& everything();
    [[nodiscard]] const QStringList& coveredNamespaces() const { return m_covered; }
    /// Why those are fewer than were asked for.
    [[nodiscard]] const std::optional<Text>& narrowedBecause() const { return m_narrowedBecause; }
    /// The one given with -n, else the context's, else the only one in the file.
    QString oneNamespace();
    /// The same, but a file needs none for a cluster-scoped kind.
    QString namespaceFor(const QString& kind);

    /// Those that were given to name the cluster or the dump.
    [[nodiscard]] QStringList sourceArguments() const;

    template <class Result>
    void show(const Result& result) const {
        if (wantsJson())
            terminal::print(toJson(result));
        else
            terminal::print(toPlainText(result, terminal::ink(), sourceArguments()));
    }
    void show(const QJsonObject& json, const QString& text) const;
    /// To standard output or, atomically, to --file.
    using Writer = std::function<void(const QByteArray&)>;
    void deliver(const std::function<void(const Writer&)>& produce) const;

private:
    const QCommandLineParser* m_parser;
    QStringList m_operands;
    Options m_options;
    bool m_isOneOfSeveral = false;
    std::optional<Text> m_narrowedBecause;
    const Snapshot* m_file = nullptr;
    std::optional<Snapshot> m_captured;
    QStringList m_covered = m_options.namespaces;
    std::optional<Client> m_client;
    std::optional<ReadAhead> m_ahead;
    std::optional<LiveEvidence> m_live;
};

/// Throws UsageError unless it is KIND/NAME.
std::pair<QString, QString> kindAndNameIn(const QString& operand);

/// Runs one keychain call to its end.
keychain::Reply awaitKeychain(const std::function<void(QObject*, const keychain::Callback&)>& call);

} // namespace unknot
