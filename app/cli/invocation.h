#pragma once

#include "app/cli/terminal.h"
#include "app/options/options.h"
#include "core/kube/live_evidence.h"
#include "core/profiles/keychain.h"
#include "core/render/json.h"
#include "core/render/plain_text.h"

namespace unknot {

enum class ExitStatus { Done = 0, Failed = 1, Usage = 2, Refused = 3 };

/// One call of unknotctl: its arguments, and the source that they name, opened when first needed.
class Invocation {
public:
    Invocation(const QCommandLineParser& parser, QStringList operands);

    [[nodiscard]] const QCommandLineParser& parser() const { return *m_parser; }
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] const QString& operand() const { return m_operands.first(); }
    [[nodiscard]] bool wantsJson() const { return m_parser->value("output") == "json"; }

    /// Throws UsageError if the source is a file.
    Client& client();
    /// The file, if that is the source.
    const Snapshot* file();
    /// The file, or live reads.
    const Evidence& evidence();
    /// The one given with -n, else the context's, else the only one in the file.
    QString oneNamespace();

    template <class Result>
    void show(const Result& result) const {
        if (wantsJson())
            terminal::print(toJson(result));
        else
            terminal::print(toPlainText(result));
    }

private:
    const QCommandLineParser* m_parser;
    QStringList m_operands;
    Options m_options;
    std::optional<Snapshot> m_file;
    std::optional<Client> m_client;
    std::optional<LiveEvidence> m_live;
};

/// Runs one keychain call to its end.
keychain::Reply awaitKeychain(const std::function<void(QObject*, const keychain::Callback&)>& call);

} // namespace unknot
